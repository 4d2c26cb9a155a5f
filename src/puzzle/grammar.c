/* Each number is looked at with the sign before it. */
#include "puzzle/grammar.h"

#include "notation/operands.h"

static ms_objection flaw_at(const ms_problem *problem, const char *plain, const ms_operand *number,
                            char sign) {
    const ms_text digits = {plain + number->start, number->end - number->start};
    if (problem->rules->goal != MS_GOAL_TRUE && plain[number->end])
        return MS_OBJECTION_NOT_ONE_NUMBER;
    if (number->side > 1 && !(problem->rules->twists & MS_TWIST_CHAINS))
        return MS_OBJECTION_SECOND_EQUALS;
    if (sign == '-' && ms_opens_side(plain, number->start - 1)) {
        if (!(problem->tricks & MS_TRICK_NEGATIVE))
            return MS_OBJECTION_OPENING_MINUS;
        if (strspn(digits.bytes, "0") == digits.length)
            return MS_OBJECTION_NEGATIVE_ZERO;
    } else if (sign != '=' && !(problem->signs & ms_sign_bit(sign))) {
        return MS_OBJECTION_FORBIDDEN_SIGN;
    }
    return ms_is_numeral(problem->reader, digits, problem->tricks) ? MS_OBJECTION_NONE
                                                                   : MS_OBJECTION_BAD_NUMERAL;
}

ms_objection ms_find_flaw(const ms_problem *problem, const char *plain, char *sign) {
    ms_operand number = {0};
    while (ms_next_operand(plain, &number)) {
        const char before = (char)(number.start > 0 ? plain[number.start - 1] : '=');
        const ms_objection flaw = flaw_at(problem, plain, &number, before);
        if (flaw && sign)
            *sign = before;
        if (flaw)
            return flaw;
    }
    return number.side == 0 && problem->rules->goal == MS_GOAL_TRUE ? MS_OBJECTION_NO_EQUALS
                                                                    : MS_OBJECTION_NONE;
}
