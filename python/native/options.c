/* One table gives each keyword its topics, its reader and its place in the settings. The library
 * checks what the values mean together; here each is only read. */
#include "options.h"

#include <stddef.h>

#include "call.h"

typedef struct keyword keyword;
typedef bool reader(const keyword *key, PyObject *value, void *place);

struct keyword {
    const char *name;
    unsigned topics;
    reader *read;
    size_t offset;
    uint64_t least, most; /* for numbers */
    namer *name_of;       /* for choices */
};

static bool read_flag(const keyword *key, PyObject *value, void *place) {
    if (PyUnicode_Check(value)) /* "false" would be true */
        return refuse(WRONG_TYPE_ERROR, "%s must be True or False", key->name);
    const int truth = PyObject_IsTrue(value);
    *(bool *)place = truth > 0;
    return truth >= 0;
}

static bool read_text(const keyword *key, PyObject *value, void *place) {
    return to_text(value, key->name, place);
}

static bool read_choice(const keyword *key, PyObject *value, void *place) {
    return to_choice(value, key->name, key->name_of, place);
}

static bool read_u64(const keyword *key, PyObject *value, void *place) {
    return to_u64(value, key->name, key->least, key->most, place);
}

static bool read_unsigned(const keyword *key, PyObject *value, void *place) {
    uint64_t number = 0;
    const bool is_read = read_u64(key, value, &number);
    *(unsigned *)place = (unsigned)number;
    return is_read;
}

static bool read_pair(const keyword *key, PyObject *value, unsigned *first, unsigned *second) {
    if (!PyTuple_Check(value) || PyTuple_Size(value) != 2)
        return refuse(WRONG_TYPE_ERROR, "%s must be a pair of integers", key->name);
    return read_unsigned(key, PyTuple_GetItem(value, 0), first) &&
           read_unsigned(key, PyTuple_GetItem(value, 1), second);
}

/* One number, or the least and the most, into two neighbouring members. */
static bool read_span(const keyword *key, PyObject *value, void *place) {
    unsigned ends[2] = {0};
    if (PyTuple_Check(value) ? !read_pair(key, value, &ends[0], &ends[1])
                             : !read_unsigned(key, value, &ends[0]))
        return false;
    ends[1] = PyTuple_Check(value) ? ends[1] : ends[0];
    memcpy(place, ends, sizeof ends);
    return ends[0] <= ends[1] ||
           refuse(INPUT_ERROR, "%s runs backwards; put the smaller number first", key->name);
}

/* Alone, or as part of a size. */
static bool read_width(const keyword *key, PyObject *value, void *place) {
    ms_picture_options *picture = place;
    if (picture->width)
        return refuse(INPUT_ERROR, "give only one of width and size");
    return strcmp(key->name, "size") == 0 ? read_pair(key, value, &picture->width, &picture->height)
                                          : read_unsigned(key, value, &picture->width);
}

static bool read_action(const keyword *key, PyObject *value, void *place) {
    settings *all = place;
    ms_action action = MS_ACTION_MOVE;
    while (strcmp(ms_action_name(action), key->name) != 0)
        action++;
    all->actions |= 1U << action;
    all->rules.action = action;
    if (!read_span(key, value, &all->rules.least))
        return false;
    all->sheet.mix[action].from_zero = all->rules.from_zero = all->rules.least == 0;
    all->sheet.mix[action].least = all->rules.least;
    all->sheet.mix[action].most = all->rules.most;
    return true;
}

static bool read_goal(const keyword *key, PyObject *value, void *place) {
    ms_goal *goal = place;
    bool is_wanted = false;
    if (!read_flag(key, value, &is_wanted))
        return false;
    if (is_wanted && *goal != MS_GOAL_TRUE)
        return refuse(INPUT_ERROR, "give only one of largest and smallest");
    if (is_wanted)
        *goal = strcmp(key->name, "largest") == 0 ? MS_GOAL_LARGEST : MS_GOAL_SMALLEST;
    return true;
}

static bool read_shard(const keyword *key, PyObject *value, void *place) {
    (void)key;
    ms_recipe *recipe = place;
    return to_shard(value, &recipe->shard, &recipe->shards);
}

/* Names and sizes take turns in one tuple. */
static bool read_splits(const keyword *key, PyObject *value, void *place) {
    settings *all = place;
    const Py_ssize_t length = PyTuple_Check(value) ? PyTuple_Size(value) : 0;
    if (length == 0 || length % 2)
        return refuse(WRONG_TYPE_ERROR, "%s must be as in {'test': 200, 'train': 800}", key->name);
    if (length / 2 > MS_MAX_SPLITS)
        return refuse(LIMIT_ERROR, "there may be at most %d splits", MS_MAX_SPLITS);
    for (Py_ssize_t i = 0; i < length; i += 2) {
        ms_data_split *split = &all->splits[all->recipe.split_count++];
        if (!to_text(PyTuple_GetItem(value, i), "a split's name", &split->name) ||
            !to_u64(PyTuple_GetItem(value, i + 1), "a split's size", 1, UINT64_MAX, &split->count))
            return false;
    }
    all->recipe.splits = all->splits;
    return true;
}

/* Hands a text, or each of a tuple's, to one of the library's parsers. */
typedef ms_status parser(ms_context *context, const char *text, void *place);

static bool parse_each(const keyword *key, PyObject *value, parser *parse, void *place) {
    const bool is_tuple = PyTuple_Check(value);
    ms_context *context = ms_context_new();
    bool is_read = context || PyErr_NoMemory();
    for (Py_ssize_t i = 0; is_read && i < (is_tuple ? PyTuple_Size(value) : 1); i++) {
        const char *text = NULL;
        is_read = to_text(is_tuple ? PyTuple_GetItem(value, i) : value, key->name, &text);
        if (is_read && parse(context, text, place) != MS_OK)
            is_read = raise_failure(context, key->name, text);
        is_read = is_read && PyErr_CheckSignals() == 0;
    }
    ms_context_free(context);
    return is_read;
}

#define PARSER(function, name, topic, member)                                                      \
    static ms_status function(ms_context *context, const char *text, void *place) {                \
        ms_settings all = {topic};                                                                 \
        memcpy(&all.member, place, sizeof all.member);                                             \
        const ms_status status = ms_settings_set(context, &all, name, text);                       \
        memcpy(place, &all.member, sizeof all.member);                                             \
        ms_settings_clear(&all);                                                                   \
        return status;                                                                             \
    }
PARSER(parse_glyph, "glyph", MS_TOPIC_DIGITS, game.glyphs)
PARSER(parse_cost, "cost", MS_TOPIC_COSTS, game.costs)
PARSER(parse_tricks, "allow", MS_TOPIC_PUZZLE, puzzle.tricks)

static bool read_twist(const keyword *key, PyObject *value, void *place) {
    bool is_wanted = false;
    const bool is_read = read_flag(key, value, &is_wanted);
    *(unsigned *)place |= is_wanted ? (unsigned)key->least : 0;
    return is_read;
}

static ms_status parse_avoided(ms_context *context, const char *text, void *place) {
    ms_history **history = place;
    if (!*history)
        TRY(ms_history_new(context, history));
    return ms_history_add(context, *history, text);
}

static bool read_avoided(const keyword *key, PyObject *value, void *place) {
    return parse_each(key, value, parse_avoided, place);
}

static bool read_glyphs(const keyword *key, PyObject *value, void *place) {
    return parse_each(key, value, parse_glyph, place);
}

static bool read_costs(const keyword *key, PyObject *value, void *place) {
    return parse_each(key, value, parse_cost, place);
}

static bool read_tricks(const keyword *key, PyObject *value, void *place) {
    return parse_each(key, value, parse_tricks, place);
}

static const char *paper_name(unsigned paper) {
    return (const char *[]){"a4", "letter", NULL}[paper];
}

static const char *style_name(unsigned style) {
    return (const char *[]){"wood", "paper", "plain", "random", NULL}[style];
}

static const char *balance_name(unsigned balance) {
    return (const char *[]){"none", "level", "signs", NULL}[balance];
}

#define AT(member) offsetof(settings, member)
#define WHOLE 0 /* for a reader that sets several members */

static const keyword KEYWORDS[] = {
    {"threads", TOPIC_GAME | TOPIC_RULES, read_unsigned, AT(threads), 1, UINT_MAX},
    {"glyph", TOPIC_GLYPHS | TOPIC_GAME | TOPIC_RULES, read_glyphs, AT(game.glyphs)},
    {"base", TOPIC_GLYPHS | TOPIC_GAME, read_unsigned, AT(game.base), 2, MS_MAX_BASE},

    {"pattern", TOPIC_GAME, read_text, AT(game.pattern)},
    {"allow_zero", TOPIC_GAME, read_flag, AT(game.allow_zero)},
    {"at_most", TOPIC_GAME, read_flag, AT(game.at_most)},
    {"only", TOPIC_GAME, read_text, AT(game.only)},
    {"cost", TOPIC_GAME, read_costs, AT(game.costs)},

    {"move", TOPIC_RULES, read_action, WHOLE, 0, MS_MAX_NUMBER_MOVES},
    {"add", TOPIC_RULES, read_action, WHOLE, 0, MS_MAX_NUMBER_MOVES},
    {"remove", TOPIC_RULES, read_action, WHOLE, 0, MS_MAX_NUMBER_MOVES},
    {"signs", TOPIC_RULES, read_text, AT(rules.signs)},
    {"fixed_equals", TOPIC_RULES, read_flag, AT(rules.fixed_equals)},
    {"fixed_signs", TOPIC_RULES, read_flag, AT(rules.fixed_signs)},
    {"allow", TOPIC_RULES, read_tricks, AT(rules.tricks)},

    {"chains", TOPIC_TWISTS, read_twist, AT(rules.twists), MS_TWIST_CHAINS},
    {"recast", TOPIC_TWISTS, read_twist, AT(rules.twists), MS_TWIST_RECAST},
    {"upside_down", TOPIC_TWISTS, read_twist, AT(rules.twists), MS_TWIST_UPSIDE_DOWN},
    {"largest", TOPIC_TWISTS, read_goal, AT(rules.goal)},
    {"smallest", TOPIC_TWISTS, read_goal, AT(rules.goal)},

    {"terms", TOPIC_RECIPE, read_unsigned, AT(recipe.terms), 2, MS_MAX_TERMS},
    {"digits", TOPIC_RECIPE, read_span, AT(recipe.least_digits), 1, MS_MAX_DIGITS},
    {"matches", TOPIC_RECIPE, read_unsigned, AT(recipe.matches), 1, UINT_MAX},
    {"max", TOPIC_RECIPE, read_u64, AT(recipe.max), 1, UINT64_MAX},
    {"level", TOPIC_RECIPE, read_span, AT(recipe.least_level), 1, MS_MAX_LEVEL},
    {"roman", TOPIC_RECIPE, read_flag, AT(recipe.roman)},
    {"unique", TOPIC_RECIPE, read_flag, AT(recipe.unique)},
    {"airtight", TOPIC_RECIPE, read_flag, AT(recipe.airtight)},
    {"all", TOPIC_RECIPE, read_flag, AT(recipe.all)},
    {"count", TOPIC_RECIPE, read_u64, AT(recipe.count), 1, UINT64_MAX},
    {"seed", TOPIC_RECIPE | TOPIC_PICTURE, read_u64, AT(recipe.seed), 0, UINT64_MAX},
    {"avoid", TOPIC_RECIPE, read_avoided, AT(avoided)},
    {"distinct", TOPIC_RECIPE, read_flag, AT(recipe.distinct)},
    {"balance", TOPIC_RECIPE, read_choice, AT(recipe.balance), .name_of = balance_name},

    {"split", TOPIC_PARTS, read_splits, WHOLE},
    {"shard", TOPIC_PARTS, read_shard, AT(recipe)},

    {"width", TOPIC_PICTURE, read_width, AT(picture), MS_MIN_PICTURE_WIDTH, MS_MAX_PICTURE_WIDTH},
    {"size", TOPIC_PICTURE, read_width, AT(picture), MS_MIN_PICTURE_WIDTH, MS_MAX_PICTURE_WIDTH},
    {"style", TOPIC_PICTURE, read_choice, AT(picture.style), .name_of = style_name},
    {"transparent", TOPIC_PICTURE, read_flag, AT(picture.transparent)},
    {"caption", TOPIC_PICTURE, read_text, AT(picture.caption)},
    {"labels", TOPIC_PICTURE, read_flag, AT(picture.labels)},
    {"arrows", TOPIC_PICTURE, read_flag, AT(picture.arrows)},
    {"upside_down", TOPIC_TURNING, read_flag, AT(picture.upside_down)},

    {"title", TOPIC_SHEET, read_text, AT(sheet.title)},
    {"paper", TOPIC_SHEET, read_choice, AT(sheet.paper), .name_of = paper_name},
    {"sheets", TOPIC_SHEET, read_unsigned, AT(sheet.sheets), 1, MS_MAX_SHEETS},
    {"language", TOPIC_SHEET, read_text, AT(sheet.language)},
    {"texts", TOPIC_SHEET, read_text, AT(sheet.texts)},
};

static const keyword *const KEYWORDS_END = KEYWORDS + sizeof KEYWORDS / sizeof *KEYWORDS;

static bool read_option(PyObject *name, PyObject *value, settings *all) {
    const char *text = NULL;
    if (!to_text(name, "a keyword", &text))
        return false;
    for (const keyword *key = KEYWORDS; key < KEYWORDS_END; key++)
        if (key->topics & all->topics && strcmp(key->name, text) == 0)
            return value == Py_None || key->read(key, value, (char *)all + key->offset);
    return refuse(WRONG_TYPE_ERROR, "unexpected keyword %R", name);
}

bool read_options(unsigned topics, PyObject *options, settings *all) {
    *all = (settings){.topics = topics};
    PyObject *name = NULL, *value = NULL;
    for (Py_ssize_t place = 0; PyDict_Next(options, &place, &name, &value);)
        if (!read_option(name, value, all))
            return false;
    all->rules.glyphs = all->game.glyphs;
    all->picture.seed = all->recipe.seed;
    all->recipe.avoid = all->avoided;
    if (all->actions & (all->actions - 1) && !(topics & TOPIC_SHEET))
        return refuse(INPUT_ERROR, "give only one of move, add and remove");
    return all->recipe.all + (all->recipe.count > 0) + (all->recipe.split_count > 0) <= 1 ||
           refuse(INPUT_ERROR, "give only one of all, count and split");
}

void clear_settings(settings *all) {
    ms_history_free(all->avoided);
}

PyObject *list_keywords(PyObject *module, PyObject *topics) {
    (void)module;
    uint64_t bits = 0;
    PyObject *names = to_u64(topics, "topics", 0, UINT_MAX, &bits) ? PySet_New(NULL) : NULL;
    for (const keyword *key = KEYWORDS; names && key < KEYWORDS_END; key++) {
        PyObject *name = PyUnicode_FromString(key->name);
        if (!name || (key->topics & bits && PySet_Add(names, name) < 0))
            Py_CLEAR(names);
        Py_XDECREF(name);
    }
    return names;
}
