/* Reading a pattern, and fitting an equation to one. */
#include "notation/pattern.h"

typedef struct {
    ms_context *context;
    ms_pattern *pattern;
    ms_text rest;
    char names[MS_MAX_NUMBERS + 1];
} reader;

static bool is_letter(char symbol) {
    return symbol >= 'A' && symbol <= 'Z';
}

static char peek(const reader *in) {
    return ms_to_upper(ms_text_peek(in->rest));
}

static void append(char *string, char symbol) {
    string[strlen(string)] = symbol;
}

static void add_fixed_symbol(ms_pattern *pattern, char symbol) {
    append(pattern->text, symbol);
    append(pattern->gap_count ? pattern->gaps[pattern->gap_count - 1].after : pattern->before,
           symbol);
}

static void read_letter(reader *in, int sign) {
    ms_pattern *pattern = in->pattern;
    const char name = ms_to_upper(ms_text_take(&in->rest));
    if (!strchr(in->names, name))
        in->names[pattern->letter_count++] = name;
    const unsigned letter = (unsigned)(strchr(in->names, name) - in->names);
    pattern->letters[letter].coefficient += sign;
    pattern->letters[letter].uses++;
    pattern->gaps[pattern->gap_count++].letter = letter;
    append(pattern->text, name);
}

static ms_status read_constant(reader *in, int sign) {
    const unsigned base = in->pattern->base;
    const char *start = in->rest.bytes;
    int64_t value = 0;
    for (int digits = 0; ms_digit_value(peek(in)) < MS_MAX_BASE; digits++) {
        const char *at = in->rest.bytes;
        const char symbol = ms_to_upper(ms_text_take(&in->rest));
        if (ms_digit_value(symbol) >= base)
            return MS_ERROR_AT(in->context, at, MS_REASON_NOT_A_DIGIT, "not-a-digit",
                               MS_CHARACTER(symbol), MS_NUMBER(base));
        if (digits > 0 && value == 0)
            return MS_ERROR_AT(in->context, start, MS_REASON_LEADING_ZERO, "pattern.leading-zero");
        if (digits == MS_MAX_CONSTANT_DIGITS)
            return MS_ERROR_AT(in->context, at, MS_REASON_TOO_LONG, "pattern.long-constant",
                               MS_NUMBER(MS_MAX_CONSTANT_DIGITS));
        value = value * base + ms_digit_value(symbol);
        add_fixed_symbol(in->pattern, symbol);
    }
    in->pattern->constant += sign * value;
    return MS_OK;
}

static ms_status read_number(reader *in, int sign) {
    in->rest = ms_text_trim(in->rest);
    if (is_letter(peek(in)))
        read_letter(in, sign);
    else if (ms_is_digit(peek(in)))
        MS_TRY(read_constant(in, sign));
    else if (in->rest.length == 0 || ms_is_sign(peek(in)))
        return MS_ERROR_AT(in->context, in->rest.bytes, MS_REASON_NUMBER_MISSING,
                           "pattern.number-missing");
    else
        return MS_FAIL_CHARACTER(in->context, in->rest, "pattern.character");
    in->rest = ms_text_trim(in->rest);
    return MS_OK;
}

static ms_status read_sign(reader *in, char *sign) {
    *sign = peek(in);
    if (*sign == '*' || *sign == '/' || *sign == ':' || *sign == 'X')
        return MS_ERROR_AT(in->context, in->rest.bytes, MS_REASON_ONLY_SUMS, "pattern.only-sums");
    if (is_letter(*sign) || ms_is_digit(*sign))
        return MS_ERROR_AT(in->context, in->rest.bytes, MS_REASON_SIGN_MISSING,
                           "pattern.sign-missing", MS_CHARACTER(*sign));
    if (!ms_is_sign(*sign))
        return MS_FAIL_CHARACTER(in->context, in->rest, "pattern.character");
    if (*sign == '=' && strchr(in->pattern->text, '='))
        return MS_ERROR_AT(in->context, in->rest.bytes, MS_REASON_SECOND_EQUALS,
                           "pattern.second-equals");
    ms_text_take(&in->rest);
    add_fixed_symbol(in->pattern, *sign);
    return MS_OK;
}

static ms_status read_pattern(ms_context *context, ms_text text, unsigned base,
                              ms_pattern *pattern) {
    *pattern = (ms_pattern){.base = base};
    reader in = {context, pattern, text, ""};
    MS_TRY(read_number(&in, 1));
    int side = 1;
    unsigned numbers = 1;
    for (; in.rest.length > 0; numbers++) {
        char sign = 0;
        MS_TRY(read_sign(&in, &sign));
        if (numbers == MS_MAX_NUMBERS)
            return MS_ERROR_AT(context, in.rest.bytes, MS_REASON_TOO_LONG, "pattern.too-long");
        side = sign == '=' ? -1 : side;
        MS_TRY(read_number(&in, sign == '-' ? -side : side));
    }
    if (pattern->letter_count == 0)
        return MS_ERROR(context, MS_REASON_LETTER_MISSING, "pattern.no-letter");
    if (numbers == 1) /* a lone letter is under no condition */
        pattern->letters[0].coefficient = 0;
    else if (side > 0)
        return MS_ERROR_AT(context, in.rest.bytes, MS_REASON_EQUALS_MISSING, "pattern.no-equals");
    return MS_OK;
}

ms_status ms_read_pattern(ms_context *context, ms_text text, unsigned base, ms_pattern *pattern) {
    return ms_locate(context, read_pattern(context, text, base, pattern), text.bytes);
}

static bool skip(const char **plain, const char *symbols) {
    for (; *symbols; symbols++, ++*plain)
        if (**plain != *symbols)
            return false;
    return true;
}

bool ms_pattern_match(const ms_pattern *pattern, const char *plain, ms_text *numbers) {
    memset(numbers, 0, pattern->letter_count * sizeof *numbers);
    if (!skip(&plain, pattern->before))
        return false;
    for (const ms_gap *gap = pattern->gaps; gap < pattern->gaps + pattern->gap_count; gap++) {
        const ms_text number = {plain, strcspn(plain, "+-*/=")}, earlier = numbers[gap->letter];
        if (earlier.length > 0 && (earlier.length != number.length ||
                                   memcmp(earlier.bytes, number.bytes, number.length) != 0))
            return false;
        numbers[gap->letter] = number;
        plain += number.length;
        if (number.length == 0 || !skip(&plain, gap->after))
            return false;
    }
    return *plain == '\0';
}
