/* The painter of files. It is a module, loaded on demand, so that commands which draw no file do
 * not pay for loading cairo and pango. */
#ifndef APP_PICTURE_PAINTER_H
#define APP_PICTURE_PAINTER_H

#include "picture/geometry.h"

enum { LEAST_PICTURE_WIDTH = 16, MOST_PICTURE_WIDTH = 20000 };

typedef enum { PICTURE_SVG, PICTURE_PNG, PICTURE_PDF } picture_type;

typedef struct {
    picture_type type;
    unsigned width; /* in pixels; 0 to suit the equation */
    bool labels;
} picture_style;

typedef struct {
    const char *puzzle, *answer;
    ms_moves moves;
} exercise;

typedef enum { PAPER_A4, PAPER_LETTER } paper_size;

typedef struct {
    paper_size paper;
    const char *title, *instruction, *footer;
    cell_row shapes; /* the digits and signs that count */
    const exercise *exercises;
    size_t count;
} worksheet;

/* Both append a whole file to the buffer. Threads may paint at the same time. */
typedef struct {
    ms_status (*paint_picture)(ms_context *context, const cell_row *rows, size_t row_count,
                               picture_style style, ms_buffer *file);
    ms_status (*paint_worksheet)(ms_context *context, const worksheet *sheet, ms_buffer *file);
} painter;

/* The module's one exported name. */
MS_API extern const painter matchstick_painter;

ms_status load_painter(ms_context *context, const painter **loaded);

/* From a file name's ending. */
ms_status picture_type_of(ms_context *context, const char *path, picture_type *type);

#endif
