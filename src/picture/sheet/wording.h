/* What a sheet says, in its language. Each of these appends to the text. */
#ifndef MS_PICTURE_SHEET_WORDING_H
#define MS_PICTURE_SHEET_WORDING_H

#include "picture/sheet/legend.h"
#include "picture/sheet/sheet.h"

ms_status ms_sheet_traits(ms_context *context, const ms_sheet *sheet, ms_puzzle_traits *traits);

void ms_say_instruction(ms_buffer *text, const ms_sheet *sheet, const ms_puzzle_traits *traits);
void ms_say_rules(ms_buffer *text, ms_phrasebook *book, const ms_puzzle_rules *rules,
                  const ms_puzzle_traits *traits);

/* The action and the goal. */
void ms_say_task(ms_buffer *text, ms_phrasebook *book, const ms_puzzle_rules *task);

/* The exercise's task, with those of its rules that its sheet's heading does not give. */
void ms_say_card(ms_buffer *text, const ms_sheet *sheet, const ms_exercise *exercise);

/* "Sheet 3 · Level 1", as far as it has a number and a level. */
void ms_say_sheet_label(ms_buffer *text, const ms_sheet *sheet, const ms_puzzle_traits *traits);

/* Plain symbols, with the language's signs and room around them. */
void ms_typeset(ms_buffer *text, ms_phrasebook *book, const char *plain);

#endif
