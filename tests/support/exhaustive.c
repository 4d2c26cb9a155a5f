/* Cells take each form in turn, within the matches that may move, and each result is evaluated
 * in rational numbers. */
#include "support/exhaustive.h"

typedef struct {
    ms_puzzle_rules rules;
    bool is_roman;
    test_form cells[64], forms[48];
    size_t cell_count, form_count;
    int most_taken, most_laid;
    char text[256];
    ms_buffer *found;
} attempt;

const char *roman_numeral(unsigned value) {
    static const char *const units[] = {"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    static const char *const tens[] = {"", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"};
    static char all[400][16];
    if (!all[value][0])
        snprintf(all[value], 16, "%.*s%s%s", value / 100, "CCC", tens[value / 10 % 10],
                 units[value % 10]);
    return all[value];
}

static bool read_number(const attempt *now, const char **at, mpq_t value) {
    const size_t length = strspn(*at, "0123456789IVXLC");
    char digits[256] = "";
    memcpy(digits, *at, length);
    *at += length;
    for (unsigned guess = 1; now->is_roman && guess < 400; guess++)
        if (digits[0] == roman_numeral(guess)[0] && strcmp(digits, roman_numeral(guess)) == 0) {
            mpq_set_ui(value, guess, 1);
            return true;
        }
    return !now->is_roman && length > 0 && mpq_set_str(value, digits, 10) == 0 &&
           (digits[0] != '0' || length == 1 || (now->rules.tricks & MS_TRICK_LEADING_ZEROS));
}

static bool read_signed(const attempt *now, const char **at, mpq_t value) {
    const bool negated = **at == '-';
    *at += negated;
    const bool valid =
        read_number(now, at, value) &&
        (!negated || (mpq_sgn(value) != 0 && (now->rules.tricks & MS_TRICK_NEGATIVE)));
    if (negated)
        mpq_neg(value, value);
    return valid;
}

static bool read_side(const attempt *now, const char **at, mpq_t sum) {
    mpq_t term, factor;
    mpq_inits(term, factor, NULL);
    mpq_set_ui(sum, 0, 1);
    bool valid = read_signed(now, at, term);
    while (valid && **at && **at != '=') {
        const char sign = *(*at)++;
        valid = strchr(now->rules.signs, sign) && read_number(now, at, factor) &&
                (sign != '/' || mpq_sgn(factor) != 0);
        if (valid && (sign == '*' || sign == '/')) {
            (sign == '*' ? mpq_mul : mpq_div)(term, term, factor);
        } else {
            mpq_add(sum, sum, term);
            (sign == '-' ? mpq_neg : mpq_set)(term, factor);
        }
    }
    mpq_add(sum, sum, term);
    mpq_clears(term, factor, NULL);
    return valid;
}

static bool is_answer(const attempt *now) {
    mpq_t left, right;
    mpq_inits(left, right, NULL);
    const char *at = now->text;
    const bool is_number = now->rules.goal != MS_GOAL_TRUE;
    bool holds = is_number ? read_signed(now, &at, left) : read_side(now, &at, left) && *at;
    for (unsigned side = 1; !is_number && holds && *at; side++)
        holds = at++ && (side == 1 || (now->rules.twists & MS_TWIST_CHAINS)) &&
                read_side(now, &at, right) && mpq_equal(left, right);
    mpq_clears(left, right, NULL);
    return holds && !*at;
}

static void try_cell(attempt *now, size_t cell, char *end, int taken, int laid);

static void try_form(attempt *now, size_t next_cell, char *end, int taken, int laid,
                     ms_shape before, const test_form *after) {
    taken += __builtin_popcount(before & ~(unsigned)after->shape);
    laid += __builtin_popcount(after->shape & ~(unsigned)before);
    if (taken <= now->most_taken && laid <= now->most_laid)
        try_cell(now, next_cell, stpcpy(end, after->text), taken, laid);
}

static bool keeps_fixed_signs(const attempt *now, const char *before, const char *after) {
    const char *fixed = now->rules.fixed_signs ? "+-*/=" : now->rules.fixed_equals ? "=" : "";
    return strcmp(before, after) == 0 || (!strpbrk(before, fixed) && !strpbrk(after, fixed));
}

static void try_new_cells(attempt *now, size_t cell, char *end, int taken, int laid) {
    const unsigned tricks = now->rules.tricks;
    const bool may_negate = (tricks & MS_TRICK_NEGATIVE) && (end == now->text || end[-1] == '=');
    const bool may_append = (tricks & MS_TRICK_APPEND) && (cell == 0 || cell == now->cell_count);
    for (const test_form *made = now->forms; made < now->forms + now->form_count; made++)
        if (((tricks & MS_TRICK_INSERT) || (may_negate && made->text[0] == '-') ||
             (may_append && made->kind == DIGIT_CELL)) &&
            (made->kind == ROMAN_CELL) == now->is_roman && !made->is_recast &&
            keeps_fixed_signs(now, "", made->text))
            try_form(now, cell, end, taken, laid, 0, made);
}

static bool opens_with_minus(const attempt *now, size_t cell) {
    return now->cells[cell].text[0] == '-' && (cell == 0 || now->cells[cell - 1].text[0] == '=');
}

static void try_cell(attempt *now, size_t cell, char *end, int taken, int laid) {
    try_new_cells(now, cell, end, taken, laid);
    *end = '\0';
    if (cell == now->cell_count) {
        if ((now->rules.action != MS_ACTION_MOVE || taken == laid) && is_answer(now))
            ms_buffer_printf(now->found, "%s %02d\n", now->text, MS_MAX(taken, laid));
        return;
    }
    const test_form *before = &now->cells[cell];
    for (const test_form *after = now->forms; after < now->forms + now->form_count; after++)
        if (after->kind == before->kind && keeps_fixed_signs(now, before->text, after->text))
            try_form(now, cell + 1, end, taken, laid, before->shape, after);
    if (((now->rules.tricks & MS_TRICK_INSERT) || opens_with_minus(now, cell)) &&
        keeps_fixed_signs(now, before->text, ""))
        try_form(now, cell + 1, end, taken, laid, before->shape, &(test_form){"", 0});
}

static const struct {
    unsigned option; /* 0 if it is always there */
    cell_kind kind;
    const char *text, *letters;
} EXTRAS[] = {{0, ROMAN_CELL, "I", "h"},
              {0, ROMAN_CELL, "V", "fb"},
              {0, ROMAN_CELL, "X", "jk"},
              {0, ROMAN_CELL, "L", "hd"},
              {0, ROMAN_CELL, "C", "hda"},
              {0, ROMAN_CELL, "-", "g"},
              {0, ROMAN_CELL, "+", "gh"},
              {0, ROMAN_CELL, "=", "gi"},
              {MS_TRICK_SLIDE, ROMAN_CELL, "X", "fj"},
              {MS_TRICK_SLIDE, ROMAN_CELL, "V", "kb"},
              {MS_TRICK_TAILLESS, DIGIT_CELL, "6", "cdefg"},
              {MS_TRICK_TAILLESS, DIGIT_CELL, "9", "abcfg"},
              {MS_TRICK_HOOKED_SEVEN, DIGIT_CELL, "7", "abcf"},
              {MS_TRICK_LEFT_ONE | MS_TWIST_UPSIDE_DOWN, DIGIT_CELL, "1", "ef"},
              {MS_TRICK_ELEVEN, DIGIT_CELL, "11", "bcef"},
              {MS_TWIST_RECAST, SIGN_CELL, "4", "ghj"},
              {MS_TWIST_RECAST, SIGN_CELL, "1", "hc"},
              {MS_TWIST_RECAST, DIGIT_CELL, "+", "bh"},
              {MS_TWIST_RECAST, DIGIT_CELL, "+", "ci"},
              {MS_TWIST_RECAST, DIGIT_CELL, "1-1", "bcefg"}};

static test_form usual_form(const ms_puzzle_rules *rules, char symbol) {
    return (test_form){
        {symbol}, test_shape(&rules->glyphs, symbol), ms_is_digit(symbol) ? DIGIT_CELL : SIGN_CELL};
}

static void list_forms(attempt *now) {
    const unsigned options = now->rules.tricks | now->rules.twists;
    for (const char *symbol = "0123456789+-*/="; *symbol; symbol++)
        if (!strchr("+*/", *symbol) || strchr(now->rules.signs, *symbol))
            now->forms[now->form_count++] = usual_form(&now->rules, *symbol);
    for (size_t i = 0; i < MS_LENGTH(EXTRAS); i++)
        if (!EXTRAS[i].option || (options & EXTRAS[i].option)) {
            test_form *form = &now->forms[now->form_count++];
            *form = (test_form){"", shape_of_letters(EXTRAS[i].letters), EXTRAS[i].kind,
                                EXTRAS[i].option == MS_TWIST_RECAST};
            snprintf(form->text, sizeof form->text, "%s", EXTRAS[i].text);
        }
}

static test_form read_cell(const char **at, bool is_roman, const ms_puzzle_rules *rules) {
    const char symbol = *(*at)++;
    for (size_t i = 0; is_roman; i++)
        if (EXTRAS[i].text[0] == symbol)
            return (test_form){{symbol}, shape_of_letters(EXTRAS[i].letters), ROMAN_CELL};
    if (symbol != '[')
        return usual_form(rules, symbol);
    test_form raw = {"?", 0, DIGIT_CELL};
    for (char letter = *(*at)++; letter != ']'; letter = *(*at)++)
        raw.shape |= shape_of_letters((char[]){letter, 0});
    return raw;
}

size_t cells_of_puzzle(const char *puzzle, const ms_puzzle_rules *rules, test_form *cells) {
    const bool is_roman = strpbrk(puzzle, "IVXLC");
    test_form upright[64];
    size_t count = 0;
    while (*puzzle)
        upright[count++] = read_cell(&puzzle, is_roman, rules);
    for (size_t i = 0; i < count; i++) {
        cells[i] = upright[(rules->twists & MS_TWIST_UPSIDE_DOWN) ? count - 1 - i : i];
        char turned[8] = "", *end = turned;
        for (unsigned slot = 0; slot < 7; slot++)
            if (cells[i].shape >> slot & 1)
                *end++ = "defabcg"[slot];
        if ((rules->twists & MS_TWIST_UPSIDE_DOWN) && cells[i].kind == DIGIT_CELL)
            cells[i].shape = shape_of_letters(turned);
    }
    return count;
}

/* The lines are in byte order, so the first of equal values stays. */
static void keep_best(const ms_puzzle_rules *rules, char *lines, ms_buffer *answers) {
    const char *best = NULL;
    unsigned long fewest = 0;
    while (*lines) {
        const char *text = strsep(&lines, " ");
        const unsigned long matches = strtoul(strsep(&lines, "\n"), NULL, 10);
        const long long gain = best ? strtoll(text, NULL, 10) - strtoll(best, NULL, 10) : 0;
        if ((rules->action == MS_ACTION_MOVE || matches >= rules->least) &&
            (!best || (rules->goal == MS_GOAL_LARGEST ? gain > 0 : gain < 0))) {
            best = text;
            fewest = matches;
        }
    }
    if (best)
        ms_buffer_printf(answers, "%s %lu\n", best, fewest);
}

static void keep_cheapest(const ms_puzzle_rules *rules, char *lines, ms_buffer *answers) {
    for (const char *previous = ""; *lines;) {
        const char *text = strsep(&lines, " ");
        const unsigned long matches = strtoul(strsep(&lines, "\n"), NULL, 10);
        if (strcmp(text, previous) != 0 && matches >= rules->least)
            ms_buffer_printf(answers, "%s %lu\n", text, matches);
        previous = text;
    }
}

void solve_exhaustively(const char *puzzle, const ms_puzzle_rules *rules, ms_buffer *answers) {
    ms_buffer found = {0};
    attempt now = {.rules = *rules, .found = &found};
    now.cell_count = cells_of_puzzle(puzzle, rules, now.cells);
    now.is_roman = now.cells[0].kind == ROMAN_CELL;
    now.most_taken = rules->action == MS_ACTION_ADD ? 0 : (int)rules->most;
    now.most_laid = rules->action == MS_ACTION_REMOVE ? 0 : (int)rules->most;
    if (!rules->signs)
        now.rules.signs = strpbrk(puzzle, "*/") ? "+-*/" : "+-";
    for (size_t cell = 0; cell < now.cell_count; cell++)
        now.rules.tricks |= opens_with_minus(&now, cell) ? MS_TRICK_NEGATIVE : 0;
    if (now.is_roman)
        now.rules.tricks = (now.rules.tricks & ~(unsigned)MS_TRICK_APPEND) | MS_TRICK_INSERT;
    list_forms(&now);
    try_cell(&now, 0, now.text, 0, 0);
    sort_lines(&found);
    (rules->goal == MS_GOAL_TRUE ? keep_cheapest : keep_best)(rules, ms_buffer_string(&found),
                                                              answers);
    ms_buffer_free(&found);
}

const char *spell_shape(const ms_puzzle_rules *rules, ms_shape shape, cell_kind kind) {
    static attempt all;
    all = (attempt){.rules = *rules};
    all.rules.signs = "+-*/";
    list_forms(&all);
    for (const test_form *known = all.forms; known < all.forms + all.form_count; known++)
        if (known->shape == shape && known->kind == kind)
            return known->text;
    return shape ? "?" : "";
}

bool shapes_clash(const ms_puzzle_rules *rules) {
    attempt all = {.rules = *rules};
    all.rules.signs = "";
    list_forms(&all);
    for (const test_form *a = all.forms; a < all.forms + all.form_count; a++)
        for (const test_form *b = all.forms; b < a; b++)
            if (a->shape == b->shape && a->kind == b->kind && strcmp(a->text, b->text) != 0)
                return true;
    return false;
}
