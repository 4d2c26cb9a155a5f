/* The panel at the top of a sheet: a worked example, and the shapes that count. */
#ifndef MS_PICTURE_SHEET_PANEL_H
#define MS_PICTURE_SHEET_PANEL_H

#include "picture/rows.h"
#include "picture/sheet/ink.h"
#include "picture/sheet/wording.h"

/* Adds the puzzle's row as a pupil sees it, or that of its answer number `answer`, from 1. */
ms_status ms_add_exercise_row(ms_context *context, ms_rows *rows, ms_worksheet *worksheet,
                              const ms_exercise *exercise, size_t answer);

/* Sets the box's height. */
ms_status ms_print_panel(ms_context *context, ms_builder *builder, const ms_sheet *sheet,
                         const ms_puzzle_traits *traits, ms_box *box);

#endif
