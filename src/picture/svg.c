/* A scene as SVG. Each figure is defined once, so a match costs only a short reference to it. */
#include <math.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/decimal.h"
#include "base/hash.h"

/* printf would follow the caller's locale and rounding mode. */
static void add_number(ms_buffer *text, const char *before, double value) {
    enum { PARTS = 1000 };
    const long long scaled = llround(value * PARTS);
    const uint64_t size = (uint64_t)llabs(scaled);
    ms_buffer_add_string(text, before);
    ms_buffer_add_string(text, scaled < 0 ? "-" : "");
    ms_buffer_add_u64(text, size / PARTS);
    char decimals[4] = ".";
    size_t length = (size_t)(ms_put_last_digits(decimals + 1, size % PARTS, 3) - decimals);
    while (length > 1 && decimals[length - 1] == '0')
        length--;
    ms_buffer_add(text, decimals, length > 1 ? length : 0);
}

static void add_escaped(ms_buffer *text, const char *string) {
    for (; *string; string++) {
        const char *entity = *string == '&'   ? "&amp;"
                             : *string == '<' ? "&lt;"
                             : *string == '>' ? "&gt;"
                             : *string == '"' ? "&quot;"
                                              : NULL;
        ms_buffer_add(text, entity ? entity : string, entity ? strlen(entity) : 1);
    }
}

/* This and its callers leave the last attribute's quote open, for the next to close. */
static void add_paint(ms_buffer *text, const char *name, ms_colour colour) {
    ms_buffer_printf(text, "\" %s=\"#%02x%02x%02x", name, colour.red, colour.green, colour.blue);
    if (colour.alpha < UINT8_MAX)
        add_number(text, "\" opacity=\"", colour.alpha / (double)UINT8_MAX);
}

static void add_path(ms_buffer *text, const ms_path *path) {
    const ms_point *next = path->points;
    ms_buffer_add_string(text, "<path d=\"");
    for (const char *verb = path->verbs; *verb; verb++) {
        ms_buffer_add_char(text, *verb);
        for (int i = 0; i < (*verb == 'C' ? 3 : *verb != 'Z'); i++, next++) {
            add_number(text, i ? " " : "", next->x);
            add_number(text, " ", next->y);
        }
    }
    add_paint(text, path->width > 0 ? "stroke" : "fill", path->colour);
    if (path->width > 0)
        add_number(text, "\" fill=\"none\" stroke-width=\"", path->width);
    if (path->dash > 0)
        add_number(text, "\" stroke-dasharray=\"", path->dash);
    else if (path->width > 0)
        ms_buffer_add_string(text, "\" stroke-linecap=\"round");
    ms_buffer_add_string(text, "\"/>");
}

/* Pictures that are pasted into one web page share their ids, so a figure's id is a hash of it. */
typedef struct {
    char string[8];
} figure_id;

static figure_id add_figure(ms_buffer *text, const ms_figure *figure) {
    ms_buffer paths = {0};
    for (size_t i = 0; i < figure->count; i++)
        add_path(&paths, &figure->paths[i]);
    uint64_t hash = MS_EMPTY_HASH;
    ms_hash_bytes(&hash, paths.bytes, paths.length);
    figure_id id = {""};
    for (size_t i = 0; i + 1 < sizeof id.string; i++, hash /= 52)
        id.string[i] = (char)((hash % 52 < 26 ? 'a' : 'A') + hash % 26);
    ms_buffer_printf(text, "<g id=\"%s\"%s>", id.string,
                     figure->is_crisp ? " shape-rendering=\"crispEdges\"" : "");
    ms_buffer_add(text, paths.bytes, paths.length);
    ms_buffer_add_string(text, "</g>\n");
    text->failed |= paths.failed;
    ms_buffer_free(&paths);
    return id;
}

static void add_text(ms_buffer *text, const ms_item *item) {
    static const char *const anchors[] = {"", "\" text-anchor=\"middle", "\" text-anchor=\"end"};
    static const char *const fonts[] = {"", "\" font-weight=\"bold",
                                        "\" font-family=\"DejaVu Sans Mono,monospace"};
    add_number(text, "<text x=\"", item->at.x);
    add_number(text, "\" y=\"", item->at.y);
    add_number(text, "\" font-size=\"", item->size);
    ms_buffer_add_string(text, anchors[item->text.anchor]);
    ms_buffer_add_string(text, fonts[item->text.font]);
    add_paint(text, "fill", item->text.colour);
    ms_buffer_add_string(text, "\">");
    add_escaped(text, item->text.string);
    ms_buffer_add_string(text, "</text>\n");
}

static void add_heading(ms_buffer *text, const ms_scene *scene) {
    ms_buffer_add_string(text, "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                               "xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
    add_number(text, " width=\"", scene->width);
    add_number(text, scene->is_sheet ? "pt\" height=\"" : "\" height=\"", scene->height);
    add_number(text, scene->is_sheet ? "pt\" viewBox=\"0 0 " : "\" viewBox=\"0 0 ", scene->width);
    add_number(text, " ", scene->height);
    ms_buffer_add_string(
        text,
        "\" font-family=\"DejaVu Sans,Verdana,sans-serif\" xml:space=\"preserve\" xml:lang=\"");
    add_escaped(text, scene->language);
    ms_buffer_add_string(text, *scene->title ? "\">\n<title>" : "\">\n");
    add_escaped(text, scene->title);
    ms_buffer_add_string(text, *scene->title ? "</title>\n" : "");
    if (scene->is_sheet)
        ms_buffer_add_string(text, "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
}

/* A run of figures of one size shares a group that scales them. */
static ms_status add_items(ms_context *context, ms_buffer *text, ms_page page, const figure_id *ids,
                           ms_sink sink) {
    enum { FLUSH_BYTES = 1 << 16 };
    double scale = 0; /* of the group that is open */
    for (const ms_item *item = page.items; item < page.items + page.count; item++) {
        const double wanted =
            item->kind == MS_ITEM_TEXT ? 0 : MS_MAX(round(item->size * 1000), 1) / 1000;
        if (wanted != scale) {
            ms_buffer_add_string(text, scale > 0 ? "</g>\n" : "");
            if (wanted > 0)
                add_number(text, "<g transform=\"scale(", wanted);
            ms_buffer_add_string(text, wanted > 0 ? ")\">\n" : "");
            scale = wanted;
        }
        if (item->kind == MS_ITEM_TEXT) {
            add_text(text, item);
        } else {
            ms_buffer_add_string(text, "<use xlink:href=\"#");
            ms_buffer_add_string(text, ids[item->figure].string);
            add_number(text, "\" x=\"", item->at.x / scale);
            add_number(text, "\" y=\"", item->at.y / scale);
            ms_buffer_add_string(text, "\"/>\n");
        }
        if (text->length > FLUSH_BYTES) {
            MS_TRY(ms_buffer_flush(context, text, sink));
            MS_TRY(ms_progress(context, (double)(item - page.items) / (double)page.count));
        }
    }
    ms_buffer_add_string(text, scale > 0 ? "</g>\n</svg>\n" : "</svg>\n");
    return MS_OK;
}

ms_status ms_write_svg(ms_context *context, const ms_scene *scene, size_t page, ms_sink sink) {
    if (page >= scene->page_count)
        return MS_ERROR(context, MS_INVALID, "misuse.number", "page", MS_NUMBER(page));
    figure_id *ids = calloc(scene->figure_count + 1, sizeof *ids);
    if (!ids)
        return MS_FAIL_NO_MEMORY(context);
    const ms_page shown = scene->pages[page];
    ms_buffer text = {0};
    add_heading(&text, scene);
    ms_buffer_add_string(&text, "<defs>\n");
    for (const ms_item *item = shown.items; item < shown.items + shown.count; item++)
        if (item->kind != MS_ITEM_TEXT && !ids[item->figure].string[0])
            ids[item->figure] = add_figure(&text, &scene->figures[item->figure]);
    ms_buffer_add_string(&text, "</defs>\n");
    const ms_status status = add_items(context, &text, shown, ids, sink);
    free(ids);
    return ms_buffer_send(context, status, &text, sink);
}
