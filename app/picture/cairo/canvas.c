#include "picture/cairo/canvas.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <png.h>
#include <zlib.h>

#include "base/memory.h"

static cairo_status_t write_to_file(void *file, const unsigned char *bytes, unsigned length) {
    ms_buffer_add(file, bytes, length);
    return ((ms_buffer *)file)->failed ? CAIRO_STATUS_NO_MEMORY : CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *open_surface(picture_type type, point size, ms_buffer *file) {
    if (type == PICTURE_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x, (int)size.y);
    if (type == PICTURE_SVG) {
        cairo_surface_t *svg =
            cairo_svg_surface_create_for_stream(write_to_file, file, size.x, size.y);
        cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
        return svg;
    }
    cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(write_to_file, file, size.x, size.y);
    /* Otherwise cairo writes the time, and the bytes differ between runs. */
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "matchstick");
    return pdf;
}

canvas open_canvas(ms_context *context, picture_type type, point size, ms_buffer *file) {
    cairo_surface_t *surface = open_surface(type, size, file);
    const canvas page = {
        .context = context, .cr = cairo_create(surface), .type = type, .file = file};
    cairo_surface_destroy(surface);
    return page;
}

static void write_png_bytes(png_structp png, png_bytep bytes, size_t length) {
    ms_buffer_add(png_get_io_ptr(png), bytes, length);
}

static void abandon_png(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static bool write_png_rows(png_structp png, png_infop info, cairo_surface_t *image,
                           const canvas *page) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_write_fn(png, page->file, write_png_bytes, NULL);
    const int height = cairo_image_surface_get_height(image);
    png_set_IHDR(png, info, (png_uint_32)cairo_image_surface_get_width(image), (png_uint_32)height,
                 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_compression_level(png, Z_BEST_SPEED);
    png_write_info(png, info);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    png_set_bgr(png);
    for (ptrdiff_t y = 0; y < height; y++) {
        png_write_row(png, cairo_image_surface_get_data(image) +
                               y * cairo_image_surface_get_stride(image));
        ms_progress(page->context, (double)y / height);
    }
    png_write_end(png, info);
    return true;
}

/* cairo's own writer tries every filter on every row, which takes longer than the painting. */
static void write_png(cairo_surface_t *image, const canvas *page) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, abandon_png, NULL);
    png_infop info = png_create_info_struct(png);
    cairo_surface_flush(image);
    page->file->failed |= !info || !write_png_rows(png, info, image, page);
    png_destroy_write_struct(&png, &info);
}

ms_status close_canvas(canvas *page) {
    ms_context *context = page->context;
    cairo_surface_t *surface = cairo_get_target(page->cr);
    cairo_status_t status = cairo_status(page->cr);
    if (status == CAIRO_STATUS_SUCCESS && page->type == PICTURE_PNG)
        write_png(surface, page);
    if (page->layout)
        g_object_unref(page->layout);
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_destroy(page->cr);
    for (size_t i = 0; i < MS_LENGTH(page->stamps); i++)
        cairo_surface_destroy(page->stamps[i]);
    if (page->missing) {
        char character[8] = "";
        g_unichar_to_utf8(page->missing, character);
        return MS_FAIL(context, MS_INVALID,
                       "no installed font has '%s' (U+%04X); install one that does, such as Noto",
                       character, page->missing);
    }
    if (page->file->failed || status == CAIRO_STATUS_NO_MEMORY)
        return MS_FAIL_NO_MEMORY(context);
    return status
               ? MS_FAIL(context, MS_IO_FAILED, "cairo failed: %s", cairo_status_to_string(status))
               : MS_OK;
}

ms_status require_room_for_text(ms_context *context) {
    return ms_require_memory(context, 40e6, "setting text");
}

static PangoLayout *new_layout(void) {
    PangoContext *fonts = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(fonts, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(fonts, FALSE);
    PangoLayout *layout = pango_layout_new(fonts);
    g_object_unref(fonts);

    /* A hyphen at a line break would change the command in a footer. */
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    return layout;
}

static gunichar first_missing_character(PangoLayout *layout) {
    gunichar missing = 0;
    PangoLayoutIter *runs = pango_layout_get_iter(layout);
    do {
        const PangoLayoutRun *run = pango_layout_iter_get_run_readonly(runs);
        for (int i = 0; run && !missing && i < run->glyphs->num_glyphs; i++)
            if (run->glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                missing = run->glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
    } while (!missing && pango_layout_iter_next_run(runs));
    pango_layout_iter_free(runs);
    return missing;
}

point measure_text(canvas *page, const char *text, text_style style) {
    if (!page->layout)
        page->layout = new_layout();
    PangoFontDescription *font = pango_font_description_from_string(style.font);
    pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    pango_layout_set_font_description(page->layout, font);
    pango_font_description_free(font);
    pango_layout_set_width(page->layout,
                           style.width > 0 ? pango_units_from_double(style.width) : -1);
    pango_layout_set_text(page->layout, text, -1);
    if (!page->missing && pango_layout_get_unknown_glyphs_count(page->layout) > 0)
        page->missing = first_missing_character(page->layout);
    int width = 0, height = 0;
    pango_layout_get_size(page->layout, &width, &height);
    return (point){pango_units_to_double(width), pango_units_to_double(height)};
}

point paint_text(canvas *page, const char *text, text_style style, point at) {
    const point size = measure_text(page, text, style);
    cairo_move_to(page->cr, at.x - style.anchor.x * size.x, at.y - style.anchor.y * size.y);
    if (!page->missing)
        pango_cairo_show_layout(page->cr, page->layout);
    cairo_new_path(page->cr);
    return size;
}
