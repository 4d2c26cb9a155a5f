/* What the tests share. MATCHSTICK_TEST_EFFORT multiplies the rounds of every property test. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/random.h"
#include "base/text.h"

#include <cmocka.h>

extern ms_context *const context;

/* A test that starts from a fresh context and the same random stream. */
int reset_test_state(void **state);
#define TEST(name) cmocka_unit_test_setup(name, reset_test_state)
#define UNUSED_STATE void **state __attribute__((unused)) // NOLINT(bugprone-macro-parentheses)

#define assert_ok(call) check_status(call, MS_OK, "", __FILE__, __LINE__)
#define assert_fails(call, status, words) check_status(call, status, words, __FILE__, __LINE__)
void check_status(ms_status got, ms_status wanted, const char *words, const char *file, int line);

#define assert_mpz_equal(a, b) assert_int_equal(mpz_cmp(a, b), 0)

unsigned rounds(unsigned usual);
uint64_t random_word(void);
unsigned random_below(unsigned bound);

/* A buffer's text, which is then taken to be read: the buffer starts empty again. */
const char *take_text(ms_buffer *buffer);

/* Sorts the lines of a buffer in byte order. */
void sort_lines(ms_buffer *buffer);
size_t count_lines(const ms_buffer *buffer);

/* Segment letters by digit, written out apart from the library's table. */
extern const char *const STANDARD_SEGMENTS[MS_MAX_BASE];
ms_shape shape_of_letters(const char *letters);
ms_shape test_shape(const ms_glyphs *glyphs, char symbol);

/* Changes the counting rules as that option does. Only those that borrow no text will serve. */
ms_status set_rule(ms_rules *rules, const char *name, const char *value);

/* Redraws up to two digits, keeping all distinct. */
ms_glyphs random_glyphs(unsigned base);

#endif
