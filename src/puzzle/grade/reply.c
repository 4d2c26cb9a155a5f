/* A reply that is not just an equation is first made into prose: plain ASCII, with LaTeX's signs
 * spelt as usual and the rest of LaTeX blanked. The answer is then found by its looks alone. */
#include "puzzle/grade/reply.h"

#include "notation/roman.h"

void ms_reply_free(ms_puzzle_reply *reply) {
    ms_buffer_free(&reply->text);
    MS_RELEASE(&reply->touches);
    MS_RELEASE(&reply->order);
    ms_buffer_free(&reply->prose);
    ms_buffer_free(&reply->attempt);
    MS_RELEASE(&reply->shapes);
}

/* What follows its last occurrence; NULL if there is none. */
static const char *after_last(const char *text, const char *mark) {
    const char *last = NULL;
    while ((text = strstr(text, mark)))
        last = text += strlen(mark);
    return last;
}

/* The inside of the last box or tag, or else all of it. */
static ms_text marked_part(const char *text) {
    const char *box = after_last(text, "\\boxed{"), *tag = after_last(text, "<answer>");
    if (tag && (!box || tag > box)) {
        const char *end = strstr(tag, "</answer>");
        return (ms_text){tag, end ? (size_t)(end - tag) : strlen(tag)};
    }
    size_t length = 0;
    for (size_t depth = 1; box && box[length] && (box[length] != '}' || --depth > 0); length++)
        depth += box[length] == '{';
    return box ? (ms_text){box, length} : ms_text_of(text);
}

/* `text` is past the backslash. */
static char take_command(ms_text *text, bool *in_fraction) {
    static const struct {
        const char *name;
        char meaning;
    } commands[] = {{"times", '*'},   {"cdot", '*'},       {"div", '/'},
                    {"to", '>'},      {"rightarrow", '>'}, {"longrightarrow", '>'},
                    {"implies", '>'}, {"neq", '!'},        {"ne", '!'}};
    ms_text name = {text->bytes, 0};
    while (name.length < text->length && ms_is_letter(name.bytes[name.length]))
        name.length++;
    const bool is_spacing = text->length > 0 && strchr(",;:!", *text->bytes);
    *text = ms_text_from(*text, name.length + is_spacing);
    *in_fraction |= name.length >= 4 && memcmp(name.bytes + name.length - 4, "frac", 4) == 0;
    for (size_t i = 0; i < MS_LENGTH(commands); i++)
        if (ms_text_spells(name, ms_text_of(commands[i].name)))
            return commands[i].meaning;
    return ' ';
}

static void make_prose(ms_text text, ms_buffer *prose) {
    enum { RIGHT_ARROW = 0x2192, FOREIGN = '~' };
    ms_buffer_empty(prose);
    for (bool in_fraction = false; text.length > 0;) {
        size_t width = 0;
        const int32_t code = ms_first_code_point(text, &width);
        const char *letters = code > '~' ? ms_take_roman_letters(&text) : NULL;
        if (letters) {
            ms_buffer_add_string(prose, letters);
            continue;
        }
        char plain = ms_text_take(&text);
        if (plain == '\\') {
            plain = take_command(&text, &in_fraction);
        } else if (plain == '}' && in_fraction) {
            plain = '/';
            in_fraction = false;
        } else if (code == '\n' || code == RIGHT_ARROW) {
            plain = code == '\n' ? '\n' : '>';
        } else if (!plain || strchr("{}$&", plain)) {
            plain = plain ? ' ' : FOREIGN;
        }
        ms_buffer_add_char(prose, plain);
    }
}

/* These return where what they look for ends; NULL if it does not start here. */

/* The 2 of "in 2 moves" is no part of an answer, unless an = wants it. */
static const char *scan_numeral(const ms_problem *problem, const char *at, bool ends_side) {
    const bool is_roman = problem->reader == &ms_roman_reader;
    const char *end = at + strspn(at, is_roman ? "IVXLCivxlc" : "0123456789");
    /* A decimal fraction is kept whole, so that it is unreadable and not misread. */
    if (end > at && *end == '.' && ms_is_digit(end[1]))
        end += 1 + strspn(end + 1, "0123456789");
    const bool is_times = !is_roman && ms_to_upper(*end) == 'X';
    const bool is_a_count = strncmp(end, " move", 5) == 0 || strncmp(end, " match", 6) == 0;
    return end > at && (!ms_is_word_part(*end) || is_times) && (!is_a_count || ends_side) ? end
                                                                                          : NULL;
}

static const char *scan_equation(const ms_problem *problem, const char *at) {
    bool has_equals = false;
    const char *end = scan_numeral(problem, at + (*at == '-'), false);
    while (end) {
        const char *sign = end + strspn(end, " ");
        const char symbol = ms_equation_symbol(*sign);
        /* The colon of "Step 1: 8-4=4" is not a division. */
        if (!ms_is_sign(symbol) || (*sign == ':' && (sign > end) != (sign[1] == ' ')))
            break;
        const char *next = sign + 1 + strspn(sign + 1, " ");
        if (symbol == '=' && *next == '-')
            next += 1 + strspn(next + 1, " ");
        if (!(next = scan_numeral(problem, next, symbol == '=')))
            break;
        has_equals |= symbol == '=';
        end = next;
    }
    return has_equals ? end : NULL;
}

static const char *scan_number(const ms_problem *problem, const char *at) {
    const char *end = scan_numeral(problem, at + (*at == '-'), false);
    while (end && *end == ',' && strspn(end + 1, "0123456789") == 3)
        end += 4;
    return end;
}

static const char *scan_answer(const ms_problem *problem, const char *at) {
    return (problem->rules->goal == MS_GOAL_TRUE ? scan_equation : scan_number)(problem, at);
}

/* Leaves the last list in the reply, or else returns the last equation or number. */
static ms_text find_last(const ms_problem *problem, bool takes_text, ms_puzzle_reply *reply) {
    const ms_action action = problem->rules->action;
    const char *const prose = reply->prose.bytes;
    const char *list = "", *scanned = prose;
    ms_text last = {"", 0};
    bool is_marked = false;
    for (const char *at = prose; *at; at++) {
        if (*at == ' ' || (at > prose && ms_is_word_part(at[-1])))
            continue;
        const bool may_be_list = at >= scanned;
        scanned = may_be_list ? ms_scan_moves(at, action, reply, &is_marked) : scanned;
        if (reply->touches.failed || reply->order.failed)
            return last;
        const bool is_list = may_be_list && is_marked && reply->touches.count > 0;
        const char *end = is_list ? scanned : takes_text ? scan_answer(problem, at) : NULL;
        if (!end)
            continue;
        list = is_list ? at : "";
        last = (ms_text){at, is_list ? 0 : (size_t)(end - at)};
        at = end - 1;
    }
    ms_scan_moves(list, action, reply, &is_marked);
    return last;
}

/* Text that is not numbers joined by signs leaves the reply's text empty. */
static ms_status read_text(ms_context *context, const ms_problem *problem, ms_text text,
                           ms_puzzle_reply *reply) {
    const ms_status status =
        ms_read_equation(context, text, problem->reader->base, &reply->text, NULL);
    if (status != MS_OK)
        ms_buffer_empty(&reply->text);
    return status == MS_INVALID ? MS_OK : status;
}

static ms_status read_last(ms_context *context, const ms_problem *problem, bool takes_text,
                           ms_puzzle_reply *reply) {
    const ms_text last = find_last(problem, takes_text, reply);
    ms_buffer *ungrouped = &reply->attempt;
    ms_buffer_empty(ungrouped);
    for (size_t i = 0; i < last.length; i++)
        if (last.bytes[i] != ',')
            ms_buffer_add_char(ungrouped, last.bytes[i]);
    if (!ms_buffer_string(ungrouped))
        return MS_FAIL_NO_MEMORY(context);
    return read_text(context, problem, (ms_text){ungrouped->bytes, ungrouped->length}, reply);
}

ms_status ms_read_reply(ms_context *context, const ms_problem *problem, const char *given,
                        bool extracts, ms_puzzle_reply *reply) {
    MS_EMPTY(&reply->touches);
    MS_TRY(read_text(context, problem, ms_text_of(given), reply));
    if (reply->text.length > 0)
        return MS_OK;
    make_prose(extracts ? marked_part(given) : ms_text_of(given), &reply->prose);
    if (!ms_buffer_string(&reply->prose))
        return MS_FAIL_NO_MEMORY(context);
    const bool is_json = ms_text_peek(ms_text_skip_blanks(ms_text_of(given))) == '{';
    bool is_marked = false;
    if (extracts || is_json)
        MS_TRY(read_last(context, problem, extracts, reply));
    else if (*ms_scan_moves(reply->prose.bytes, problem->rules->action, reply, &is_marked))
        reply->touches.count = 0;
    return reply->touches.failed || reply->order.failed ? MS_FAIL_NO_MEMORY(context) : MS_OK;
}
