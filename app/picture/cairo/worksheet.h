/* The pages of a worksheet. */
#ifndef APP_PICTURE_CAIRO_WORKSHEET_H
#define APP_PICTURE_CAIRO_WORKSHEET_H

#include "picture/painter.h"

ms_status paint_worksheet(ms_context *context, const worksheet *sheet, ms_buffer *file);

#endif
