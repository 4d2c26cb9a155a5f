/* An equation is numbers joined by signs, and a side may open with a minus. */
#include "notation/equation.h"

#include <stdlib.h>

#include "base/word.h"
#include "notation/board.h"
#include "notation/evaluate.h"
#include "notation/roman.h"

unsigned ms_base_of(ms_text text, unsigned base) {
    return base == 10 && !(text.length && ms_is_digit(text.bytes[0])) && ms_looks_roman(text)
               ? MS_ROMAN
               : base;
}

static ms_status refuse_symbol(ms_context *context, ms_text at, unsigned base) {
    const char symbol = ms_equation_symbol(ms_text_peek(at));
    if (base == MS_ROMAN)
        return MS_FAIL_CHARACTER(context, at, "equation.roman-character");
    if (ms_digit_value(symbol) < MS_MAX_BASE)
        return MS_ERROR_AT(context, at.bytes, MS_REASON_NOT_A_DIGIT, "not-a-digit",
                           MS_CHARACTER(ms_text_peek(at)), MS_NUMBER(base));
    if (ms_is_roman_letter(symbol))
        return MS_FAIL_CHARACTER(context, at, "equation.mixed-numerals");
    return MS_FAIL_CHARACTER(context, at, "equation.character");
}

static bool lacks_number(char last, char symbol) {
    return ms_is_sign(symbol) && ms_is_sign(last) && !(symbol == '-' && last == '=');
}

/* `last` is the symbol before, or '=' at the start. */
static ms_status check_order(ms_context *context, const char *at, char last, char symbol,
                             bool after_blank) {
    if (!ms_is_sign(symbol) && !ms_is_sign(last) && after_blank)
        return MS_ERROR_AT(context, at, MS_REASON_SPACE_IN_NUMBER, "equation.space");
    if (ms_to_upper(*at) == 'X' && symbol == '*' && ms_is_sign(last))
        return MS_ERROR_AT(context, at, MS_REASON_NUMBER_MISSING, "equation.times-or-ten",
                           MS_CHARACTER(*at));
    if (lacks_number(last, symbol))
        return MS_ERROR_AT(context, at, MS_REASON_NUMBER_MISSING, "equation.number-before",
                           MS_CHARACTER(symbol));
    return MS_OK;
}

/* `text` is past the bracket that opens the cell. */
static ms_status read_raw_cell(ms_context *context, const char *opening, ms_text *text,
                               ms_shapes *raw) {
    for (ms_shape shape = 0; text->length > 0;) {
        const ms_text at = *text;
        const char letter = ms_to_upper(ms_text_take(text));
        if (letter == ']') {
            MS_PUSH(raw, shape);
            return raw->failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
        }
        if (letter >= 'A' && letter <= 'G')
            shape |= (ms_shape)(1U << (letter - 'A'));
        else if (letter != ' ')
            return MS_FAIL_CHARACTER(context, at, "equation.cell-character");
    }
    return MS_ERROR_AT(context, opening, MS_REASON_BAD_GLYPH, "equation.open-cell");
}

/* Nearly every character is a plain digit, or a plain sign after one. */
static bool plainly_follows(char last, char next, unsigned digits) {
    return (unsigned)(next - '0') < MS_MIN(digits, 10) || (ms_is_sign(next) && !ms_is_sign(last));
}

static ms_status check_end(ms_context *context, const char *end, const ms_buffer *plain,
                           bool in_any_order) {
    if (plain->length == 0)
        return MS_ERROR_AT(context, end, MS_REASON_EMPTY, "equation.empty");
    const char last = plain->bytes[plain->length - 1];
    if (ms_is_sign(last) && !in_any_order)
        return MS_ERROR_AT(context, end, MS_REASON_NUMBER_MISSING, "equation.number-after",
                           MS_CHARACTER(last));
    return MS_OK;
}

static ms_status read_symbols(ms_context *context, ms_text text, unsigned base, ms_buffer *plain,
                              ms_shapes *raw, bool in_any_order) {
    ms_buffer_empty(plain);
    /* Unicode's eight is four letters in three bytes. */
    char *out = ms_buffer_reserve(plain, text.length + (base == MS_ROMAN ? text.length / 3 : 0));
    if (!out)
        return MS_FAIL_NO_MEMORY(context);
    const unsigned digits = base == MS_ROMAN ? 0 : base;
    char last = '=';
    for (bool after_blank = false; text.length > 0;) {
        const ms_text at = text;
        if (!after_blank && plainly_follows(last, *at.bytes, digits)) {
            *out++ = last = *at.bytes;
            text = ms_text_from(text, 1);
            continue;
        }
        const char *letters = base == MS_ROMAN ? ms_take_roman_letters(&text) : NULL;
        char symbol = (char)(letters ? letters[0] : ms_equation_symbol(ms_text_take(&text)));
        if (symbol == '[' && raw) {
            MS_TRY(read_raw_cell(context, at.bytes, &text, raw));
            symbol = MS_RAW_CELL;
        } else if (ms_digit_value(symbol) >= digits && !ms_is_sign(symbol) && symbol != ' ' &&
                   !letters) {
            return refuse_symbol(context, at, base);
        }
        if (symbol != ' ') {
            if (!in_any_order || !ms_is_sign(symbol))
                MS_TRY(check_order(context, at.bytes, last, symbol, after_blank));
            *out++ = last = symbol;
        }
        if (letters)
            out = stpcpy(out, letters + 1);
        after_blank = symbol == ' ';
    }
    *out = '\0';
    ms_buffer_commit(plain, out);
    return check_end(context, text.bytes, plain, in_any_order);
}

ms_status ms_read_equation(ms_context *context, ms_text text, unsigned base, ms_buffer *plain,
                           ms_shapes *raw) {
    return ms_locate(context, read_symbols(context, text, base, plain, raw, false), text.bytes);
}

ms_status ms_drop_base_advice(ms_context *context, ms_status status, const char *text) {
    if (status == MS_OK || context->failure.reason != MS_REASON_NOT_A_DIGIT)
        return status;
    const char *at = text + context->failure.offset;
    (void)MS_ERROR_AT(context, at, MS_REASON_NOT_A_DIGIT, "puzzle.not-a-digit",
                      MS_CHARACTER(ms_text_peek(ms_text_of(at))));
    return ms_locate(context, status, text);
}

uint64_t ms_equation_matches(const char *plain, unsigned base, const ms_glyphs *glyphs) {
    uint64_t matches = 0;
    for (; *plain; plain++)
        matches += base == MS_ROMAN ? ms_count_bits(ms_roman_shape(*plain))
                                    : ms_symbol_matches(glyphs, *plain);
    return matches;
}

ms_status ms_require_equation(ms_context *context, const char *plain) {
    char last = '=';
    for (const char *at = plain; *at; last = *at++)
        if (lacks_number(last, *at) || (!at[1] && ms_is_sign(*at)))
            return MS_ERROR(context, MS_REASON_NUMBER_MISSING, "equation.number-beside",
                            MS_CHARACTER(*at));
    if (strchr(plain, '='))
        return MS_OK;
    return MS_ERROR(context, MS_REASON_EQUALS_MISSING, "equation.no-equals");
}

void ms_equation_init(ms_equation *equation) {
    *equation = (ms_equation){0};
    mpz_init(equation->rank);
}

void ms_equation_clear(ms_equation *equation) {
    free(equation->text);
    mpz_clear(equation->rank);
}

ms_buffer ms_equation_buffer(const ms_equation *equation) {
    return (ms_buffer){.bytes = equation->text, .capacity = equation->capacity};
}

void ms_equation_adopt(ms_equation *equation, ms_buffer text, unsigned base) {
    if (text.bytes)
        text.bytes[text.length] = '\0';
    equation->text = text.bytes;
    equation->capacity = text.capacity;
    equation->length = text.length;
    equation->base = base;
    equation->matches = 0;
    equation->is_true = false;
}

/* The text keeps its raw cells as they are written, with a lower-case letter for each match. */
static ms_status read_with_raw_cells(ms_context *context, const char *text, unsigned base,
                                     ms_buffer *plain) {
    ms_board board = {0};
    ms_status status = ms_read_board(context, text, base, NULL, &board);
    ms_buffer_empty(plain);
    ms_buffer_add_string(plain, status == MS_OK ? ms_board_text(&board) : "");
    ms_board_free(&board);
    return status == MS_OK && !ms_buffer_string(plain) ? MS_FAIL_NO_MEMORY(context) : status;
}

ms_status ms_equation_fill(ms_context *context, const char *text, unsigned base,
                           const ms_glyphs *glyphs, bool in_any_order, ms_equation *equation) {
    base = base ? base : 10;
    MS_TRY(ms_glyphs_check(context, glyphs, base));
    ms_buffer plain = ms_equation_buffer(equation);
    const ms_text given = ms_text_of(text);
    base = ms_base_of(given, base);
    const ms_status status =
        memchr(text, '[', given.length)
            ? read_with_raw_cells(context, text, base, &plain)
            : ms_locate(context, read_symbols(context, given, base, &plain, NULL, in_any_order),
                        text);
    plain.length = status == MS_OK ? plain.length : 0;
    ms_equation_adopt(equation, plain, base);
    if (status == MS_OK)
        equation->matches = ms_equation_matches(plain.bytes, base, glyphs);
    return status;
}

ms_status ms_equation_read(ms_context *context, const char *text, unsigned base,
                           const ms_glyphs *glyphs, ms_equation *equation) {
    return ms_equation_fill(context, text, base, glyphs, false, equation);
}

ms_status ms_equation_check(ms_context *context, ms_equation *equation) {
    MS_TRY(ms_require_equation(context, equation->text ? equation->text : ""));
    if (memchr(equation->text, '[', equation->length))
        return MS_ERROR(context, MS_REASON_NOT_A_DIGIT, "equation.cell-value");
    const ms_truth truth = ms_evaluate(equation->text, equation->base, NULL, NULL);
    equation->is_true = truth == MS_TRUE;
    if (equation->is_true)
        return MS_OK;
    if (truth == MS_NOT_STANDARD)
        (void)MS_ERROR(context, MS_REASON_BAD_NUMERAL, "bad-numeral");
    else
        (void)MS_ERROR(context, MS_REASON_FALSE, "false");
    return MS_NO;
}

ms_status ms_check(ms_context *context, const char *equation, unsigned base,
                   const ms_glyphs *glyphs, uint64_t *matches) {
    ms_equation read;
    ms_equation_init(&read);
    ms_status status = ms_equation_read(context, equation, base, glyphs, &read);
    if (status == MS_OK)
        status = ms_equation_check(context, &read);
    if (matches)
        *matches = read.matches;
    ms_equation_clear(&read);
    return status;
}
