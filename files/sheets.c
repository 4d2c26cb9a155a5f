/* One sheet or key is laid out at a time, so a long term takes no more memory than a short one. */
#include "files/sheets.h"

#include "base/failure.h"

typedef struct {
    ms_worksheet *worksheet;
    ms_scene *part; /* the one being painted */
    size_t pages;   /* so far */
} printing;

static ms_status next_part(ms_context *context, void *user, size_t index, const ms_scene **scene) {
    printing *self = user;
    ms_scene_free(self->part);
    MS_TRY(
        ms_scene_of_worksheet_part(context, self->worksheet, index, self->pages + 1, &self->part));
    self->pages += self->part->page_count;
    *scene = self->part;
    return MS_OK;
}

ms_status paint_worksheet(ms_context *context, __typeof__(ms_paint_pdf_parts) *paint,
                          ms_worksheet *worksheet, ms_sink sink) {
    printing self = {worksheet};
    const ms_status status = paint(context, ms_worksheet_parts(worksheet), next_part, &self, sink);
    ms_scene_free(self.part);
    return status;
}
