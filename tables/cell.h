/* What a spreadsheet may have done to one field. */
#ifndef APP_TABLE_CELL_H
#define APP_TABLE_CELL_H

#include "base/buffer.h"
#include "base/text.h"

/* #N/A, #WERT! and their like, in any language. */
bool is_failed_cell(ms_text field);

/* Whether a line starts with one, rather than with a comment such as "#NOTE to self". */
bool starts_with_failed_cell(ms_text line);

/* "Total", "Summe:" and their like, with which a spreadsheet labels a row of sums. */
bool names_a_total(ms_text field);

/* A line up to a # that follows a space, as in "20 7 # the sample". */
ms_text without_remark(ms_text line);

/* How many groups of digits the whole field has, as in 1,000,000 or 1 000 000 or 10,00,000. It is 0
 * if the field is anything else. */
unsigned digit_groups(ms_text field);

/* Whether a field has only the characters of a number, or of an equation. It may still be wrong. */
bool looks_like_number(ms_text field);
bool looks_like_equation(ms_text field);

/* Refuses a number that may have been rounded, and takes the marks out of a grouped one, which is
 * then kept in `storage`. */
ms_status clean_number(ms_context *context, ms_text *field, ms_buffer *storage);

#endif
