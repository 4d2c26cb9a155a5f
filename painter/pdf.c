/* Scenes as a PDF. */
#include <stdlib.h>

#include <cairo-pdf.h>

#include "base/buffer.h"
#include "canvas.h"

typedef struct {
    ms_context *context;
    ms_sink sink;
    ms_status status; /* once it is not MS_OK, nothing more is sent */
    ms_buffer forms;  /* a list of them, while it is being written */
} stream;

/* In a page's resources, cairo lists a form once for each use, as in "/x10 10 0 R /x10 10 0 R", and
 * a dictionary may not repeat a key. Blanks take the repeats' place, so that no offset moves. */
static void blank_repeats(char *list) {
    GHashTable *seen = g_hash_table_new(NULL, NULL);
    for (char *entry = list; (entry = strstr(entry, " /x")); entry++)
        if (!g_hash_table_add(seen, GUINT_TO_POINTER(strtoul(entry + strlen(" /x"), NULL, 10))))
            memset(entry, ' ', strcspn(entry, "R") + 1);
    g_hash_table_destroy(seen);
}

static ms_status send_forms(stream *out) {
    if (ms_buffer_string(&out->forms))
        blank_repeats(out->forms.bytes);
    return ms_buffer_flush(out->context, &out->forms, out->sink);
}

static cairo_status_t send_bytes(void *user, const unsigned char *bytes, unsigned length) {
    static const char opening[] = "   /XObject <<";
    stream *out = user;
    const bool is_held =
        out->forms.length > 0 || (length == strlen(opening) && !memcmp(bytes, opening, length));
    if (is_held)
        ms_buffer_add(&out->forms, bytes, length);
    if (out->status == MS_OK && !is_held)
        out->status = ms_sink_write(out->context, out->sink, (const char *)bytes, length);
    else if (out->status == MS_OK && (out->forms.failed || memchr(bytes, '\n', length)))
        out->status = send_forms(out);
    return out->status == MS_OK ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *start_pdf(stream *out, const ms_scene *scene) {
    cairo_surface_t *pdf =
        cairo_pdf_surface_create_for_stream(send_bytes, out, scene->width, scene->height);
    /* Otherwise cairo writes the time, and the bytes differ between runs. */
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "matchstick");
    if (*scene->title)
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, scene->title);
    return pdf;
}

/* The scene is number `index` of `count`. */
static void add_pages(stream *out, cairo_surface_t *pdf, const ms_scene *scene, size_t index,
                      size_t count) {
    canvas page = open_canvas(out->context, scene, cairo_surface_reference(pdf));
    const double start = (double)index / (double)count;
    const double share = 1 / (double)count / (double)scene->page_count;
    for (size_t i = 0; out->status == MS_OK && i < scene->page_count; i++) {
        ms_progress_phase(out->context, start + (double)i * share, start + (double)(i + 1) * share);
        const ms_status painted = paint_page(&page, i);
        out->status = out->status == MS_OK ? painted : out->status;
        cairo_show_page(page.cr);
    }
    if (index + 1 == count)
        cairo_surface_finish(pdf);
    out->status = close_canvas(&page, out->status);
}

ms_status ms_paint_pdf_parts(ms_context *context, size_t count, ms_scene_fn *scene_at, void *user,
                             ms_sink sink) {
    if (count == 0)
        return MS_ERROR(context, MS_REASON_EMPTY, "misuse.number", "scene", "0");
    stream out = {context, sink, MS_OK};
    cairo_surface_t *pdf = NULL;
    for (size_t i = 0; out.status == MS_OK && i < count; i++) {
        const ms_scene *scene = NULL;
        ms_progress_phase(context, (double)i / (double)count, (double)i / (double)count);
        out.status = scene_at(context, user, i, &scene);
        if (out.status == MS_OK)
            out.status = require_room(context, scene->pages, scene->page_count, 0);
        if (out.status != MS_OK)
            break;
        pdf = pdf ? pdf : start_pdf(&out, scene);
        add_pages(&out, pdf, scene, i, count);
    }
    ms_progress_phase(context, 0, 1);
    cairo_surface_destroy(pdf);
    ms_buffer_free(&out.forms);
    return out.status;
}

static ms_status only_scene(ms_context *context, void *user, size_t index, const ms_scene **scene) {
    (void)context, (void)index;
    *scene = *(const ms_scene **)user;
    return MS_OK;
}

ms_status ms_paint_pdf(ms_context *context, const ms_scene *scene, ms_sink sink) {
    return ms_paint_pdf_parts(context, 1, only_scene, (void *)&scene, sink);
}
