/* A worksheet as a PDF. */
#ifndef FILES_SHEETS_H
#define FILES_SHEETS_H

#include "matchstick.h"
#include "matchstick/painter.h"

ms_status paint_worksheet(ms_context *context, __typeof__(ms_paint_pdf_parts) *paint,
                          ms_worksheet *worksheet, ms_sink sink);

#endif
