/* Pictures go to the page as the places of their matches, so that it can animate them. */
#include "calls.h"

ms_status picture_options(ms_context *context, const page_request *request,
                          ms_picture_options *options) {
    uint64_t width = MS_MAX_PICTURE_WIDTH;
    MS_TRY(field_number(context, request, "width", MS_MIN_PICTURE_WIDTH, width, &width));
    /* Given a height too, the library wraps a long line instead of shrinking its matches. */
    *options = (ms_picture_options){.width = (unsigned)width,
                                    .height = MS_MAX_PICTURE_WIDTH,
                                    .style = MS_STYLE_PAPER,
                                    .transparent = true};
    return MS_OK;
}

json_t *match_json(ms_point middle, ms_point to_head, ms_role role) {
    static const char *const roles[] = {"absent", "taken", "laid", "kept"};
    return json_pack("{sf sf sf sf ss}", "x", middle.x, "y", middle.y, "dx", to_head.x, "dy",
                     to_head.y, "role", roles[role]);
}

static ms_point in_units(ms_point point, const ms_item *item) {
    return (ms_point){point.x / item->size, point.y / item->size};
}

json_t *picture_json(ms_scene *scene) {
    json_t *matches = json_array();
    const ms_page page = scene->pages[0];
    for (const ms_item *item = page.items; item < page.items + page.count; item++) {
        const ms_point at = {item->at.x - scene->width / 2, item->at.y - scene->height / 2};
        if (item->kind == MS_ITEM_MATCH)
            json_array_append_new(matches, match_json(in_units(at, item),
                                                      in_units(item->match.to_head, item),
                                                      item->match.role));
    }
    ms_scene_free(scene);
    return matches;
}
