/* The first half of the column walk: from the left, what each cell becomes and where cells are
 * made. A cell that is to show one digit is left as a blank, for columns.c to fill. */
#include "platform/rounding.h"
#include "puzzle/search/search.h"

typedef struct {
    ms_cost spent;
    uint8_t promised; /* the fewest matches that the new digit cells will need */
    uint8_t cell, length, wilds;
    bool has_equals;
    bool after_emptied; /* a new cell here could as well stand before the emptied one */
} position;

static void lay_out(ms_search *search, position at);

static ms_cost committed(position at) {
    return ms_cost_sum(at.spent, (ms_cost){0, at.promised});
}

static position with_blank(ms_search *search, position at, const ms_changes *source) {
    search->text[at.length] = '0';
    search->sources[at.length++] = source;
    at.after_emptied = false;
    return at;
}

static position with_form(ms_search *search, position at, const ms_form *form) {
    at.after_emptied = form->length == 0;
    for (const char *symbol = form->text; *symbol; symbol++) {
        at.has_equals |= *symbol == '=';
        if (ms_is_digit(*symbol))
            at = with_blank(search, at, &search->table->paid_digit[*symbol - '0']);
        else
            search->text[at.length++] = *symbol;
    }
    return at;
}

/* Tries each of the forms in the cell before `at`. Unless it is NULL, `wild_reading` is set to
 * each. */
static void try_forms(ms_search *search, position at, ms_form_set choices,
                      const ms_cell_changes *changes, uint8_t *wild_reading) {
    const ms_problem *problem = &search->problem;
    choices &= ms_forms_after(problem, search->text, at.length) &
               ms_affordable_forms(changes, committed(at), search->budget);
    if (at.has_equals && !(problem->rules->twists & MS_TWIST_CHAINS))
        choices &= ~problem->alphabet->starting_with['='];
    while (choices) {
        const unsigned form = ms_next_form(&choices);
        position next = with_form(search, at, &problem->alphabet->forms[form]);
        next.spent = ms_cost_sum(at.spent, changes->costs[form]);
        if (wild_reading)
            *wild_reading = (uint8_t)(MS_FIRST_OTHER_FORM + form);
        lay_out(search, next);
    }
}

static void try_cell(ms_search *search, position at) {
    const ms_problem *problem = &search->problem;
    const unsigned cell = at.cell++;
    const ms_form_set choices = search->cells[cell].choices, digits = problem->alphabet->digits;
    const ms_cell_changes *changes = search->cells[cell].changes;
    const bool is_wild = problem->cells[cell].symbol == MS_WILD_CELL;
    const unsigned wild = at.wilds;
    at.wilds += is_wild;
    if (choices & ~digits)
        try_forms(search, at, choices & ~digits, changes,
                  is_wild ? &search->wild_readings[wild] : NULL);
    if (is_wild) {
        search->wild_readings[wild] = 0;
        search->wild_places[wild] = at.length;
    }
    if (choices & digits)
        lay_out(search, with_blank(search, at, &changes->to_digit));
}

static void try_new_cells(ms_search *search, position at) {
    const ms_problem *problem = &search->problem;
    const ms_alphabet *alphabet = problem->alphabet;
    const ms_cell_changes *changes = &search->table->from_nothing;
    const ms_form_set choices =
        ms_gap_choices(problem, at.cell, ms_opens_side(search->text, at.length));
    /* A new cell that shows 11 is the same as two new 1s, unless the 1 is redrawn. */
    const ms_form_set as_blanks =
        problem->rules->glyphs.redrawn[1] ? alphabet->digits : alphabet->numerals;
    if (choices & ~as_blanks)
        try_forms(search, at, choices & ~as_blanks, changes, NULL);
    at.promised += search->table->cheapest_digit;
    if ((choices & alphabet->digits) && ms_cost_within(committed(at), search->budget))
        lay_out(search, with_blank(search, at, &changes->to_digit));
}

/* Whether the matches left could close the difference between the sides (gaps.h), taking each blank
 * to show its old digit. A blank that showed no digit may become any. It says yes for long numbers,
 * products, chains and wild cells. Inlined, it would slow every search that does not call it. */
static MS_NOT_INLINED bool may_come_true(const ms_search *search, ms_cost spent) {
    enum { MOST_DIGITS = 8, MOST_CHANGES = 5 /* as many can close nearly any gap */ };
    const ms_cost left = ms_cost_less(search->budget, spent);
    unsigned changes = (unsigned)left.taken + left.laid;
    if (changes >= MOST_CHANGES || search->wild_count > 0)
        return true;
    int64_t gap = 0;
    for (ms_operand number = {0}; ms_next_operand(search->text, &number);) {
        if (!number.ends_term || number.side > 1 || number.end - number.start > MOST_DIGITS)
            return true;
        int64_t value = 0;
        for (size_t place = number.start; place < number.end; place++) {
            value = 10 * value + search->sources[place]->free_digit;
            changes += !search->sources[place]->has_free;
        }
        gap += ms_counts_against(&number) ? -value : value;
    }
    return gap > MS_LARGEST_GAP || gap < -MS_LARGEST_GAP ||
           ms_fewest_changes(&search->problem.rules->gaps, (int32_t)gap) <= changes;
}

static void lay_out(ms_search *search, position at) {
    const double weight = search->weight;
    const ms_search_node node = {at.cell, committed(at)};
    if (!ms_search_enters(search, node))
        return;
    if (!search->problem.one_way_each && !at.after_emptied && node.spent.laid < search->budget.laid)
        try_new_cells(search, at);
    if (at.cell < search->problem.cell_count) {
        try_cell(search, at);
    } else if (at.has_equals && !ms_is_sign(search->text[at.length - 1])) {
        search->text[at.length] = '\0';
        search->length = at.length;
        search->wild_count = at.wilds;
        if (!search->takes_shortcuts || may_come_true(search, node.spent))
            ms_walk_columns(search, at.spent);
    }
    search->weight = weight;
}

void ms_walk_layouts(ms_search *search) {
    lay_out(search, (position){0});
}
