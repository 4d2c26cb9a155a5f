/* From argv to an exit status. */
#include "cli/command.h"

#include <getopt.h>
#include <signal.h>
#include <stdlib.h>

#include "cli/help.h"
#include "io/output.h"

enum { ARGUMENT = 1, FIRST_LONG_CODE = 256 }; /* as getopt_long returns them */

static const ms_option *find_option(const option_list *list, const char *name, size_t length) {
    const ms_option *const *each = list->items;
    while (*each && (strncmp((*each)->name, name, length) != 0 || (*each)->name[length]))
        each++;
    return *each;
}

option_list options_of(const command *described) {
    option_list list = {{NULL}};
    const ms_option **end = list.items, *option = NULL;
    for (size_t i = 0; (option = ms_option_at(i)); i++)
        if ((option->topic & (described->topics | MS_TOPIC_THREADS)) &&
            !find_option(&list, option->name, strlen(option->name)))
            *end++ = option;
    for (const option_id *id = described->options; *id; id++)
        *end++ = &OPTIONS[*id];
    for (option_id id = OPTION_QUIET; id < OPTION_COUNT; id++)
        *end++ = &OPTIONS[id];
    return list;
}

typedef struct {
    option_list list;
    struct option longs[MS_LENGTH(((option_list *)0)->items)];
    char shorts[16];
} getopt_tables;

static void fill_tables(getopt_tables *tables, const command *chosen) {
    char *shorts = stpcpy(tables->shorts, "-:"); /* keep the order; print nothing */
    tables->list = options_of(chosen);
    for (int i = 0; tables->list.items[i]; i++) {
        const ms_option *option = tables->list.items[i];
        tables->longs[i] =
            (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                            FIRST_LONG_CODE + i};
        if (option_letter(option)) {
            *shorts++ = option_letter(option);
            shorts = stpcpy(shorts, option->value ? ":" : "");
        }
    }
}

static const ms_option *option_of_code(const option_list *list, int code) {
    if (code >= FIRST_LONG_CODE)
        return list->items[code - FIRST_LONG_CODE];
    const ms_option *const *each = list->items;
    while (*each && (code == 0 || option_letter(*each) != code))
        each++;
    return *each;
}

static bool starts_with_negative_number(const char *word) {
    return word[0] == '-' && ms_is_digit(ms_text_peek(ms_text_trim(ms_text_of(word + 1))));
}

/* getopt_long would take --allow for --allow-zero. */
static bool is_unknown_long_option(const option_list *list, const char *word) {
    return strncmp(word, "--", 2) == 0 && word[2] &&
           !find_option(list, word + 2, strcspn(word + 2, "="));
}

static ms_status refuse_word(ms_context *context, const command *chosen, const char *word) {
    return MS_FAIL(context, MS_INVALID, "'%s' is not an option here; see '%s --help'",
                   MS_SHOW_STRING(word), command_title(chosen).string);
}

static ms_status refuse_use(ms_context *context, const ms_option *option) {
    return option->value
               ? MS_FAIL(context, MS_INVALID, "--%s needs a value: --%s %s", option->name,
                         option->name, option->value)
               : MS_FAIL(context, MS_INVALID, "--%s takes no value; drop it", option->name);
}

static ms_status parse(ms_context *context, invocation *call, int argc, char **argv) {
    getopt_tables tables = {0};
    fill_tables(&tables, call->command);
    while (optind < argc) {
        const char *word = argv[optind];
        if (starts_with_negative_number(word)) {
            call->arguments[call->argument_count++] = argv[optind++];
            continue;
        }
        if (is_unknown_long_option(&tables.list, word))
            return refuse_word(context, call->command, word);
        const int code = getopt_long(argc, argv, tables.shorts, tables.longs, NULL);
        if (code == -1)
            break;
        if (code == ARGUMENT) {
            call->arguments[call->argument_count++] = optarg;
            continue;
        }
        const bool is_misused = code == '?' || code == ':';
        const ms_option *option = option_of_code(&tables.list, is_misused ? optopt : code);
        if (!option || is_misused)
            return option ? refuse_use(context, option) : refuse_word(context, call->command, word);
        call->given[call->given_count++] = (given_option){option, optarg ? optarg : ""};
        if (!option->topic)
            call->values[option - OPTIONS] = optarg ? optarg : "";
    }
    while (optind < argc)
        call->arguments[call->argument_count++] = argv[optind++];
    return MS_OK;
}

static ms_status read_values(ms_context *context, invocation *call) {
    for (const given_option *given = call->given; given < call->given + call->given_count;
         given++) {
        const ms_option *option = given->option;
        if (option->topic)
            MS_TRY(ms_settings_set(context, &call->settings, option->name, given->value));
        else if (option->choices)
            MS_TRY(ms_blame_option(
                context,
                ms_read_choice(context, ms_text_of(given->value), option->choices, &call->format),
                option->name, given->value));
    }
    return MS_OK;
}

ms_status blame_argument(ms_context *context, ms_status status, const char *argument) {
    if (status != MS_OK && status != MS_IO_FAILED)
        ms_set_place(context, "argument '%s'", MS_SHOW_STRING(argument));
    return status;
}

ms_status options_exclude(ms_context *context, const invocation *call, option_id one,
                          option_id other) {
    return call->values[one] && call->values[other]
               ? MS_ERROR(context, MS_REASON_CONFLICT, "conflict", OPTIONS[one].name,
                          OPTIONS[other].name)
               : MS_OK;
}

static ms_status choose_kernel(ms_context *context) {
    const char *name = getenv("MATCHSTICK_KERNEL");
    if (!name || !*name)
        return MS_OK;
    ms_kernel kernel = MS_KERNEL_PORTABLE;
    while (ms_kernel_name(kernel) && strcmp(ms_kernel_name(kernel), name) != 0)
        kernel++;
    const ms_status status = ms_kernel_name(kernel)
                                 ? ms_context_set_kernel(context, kernel)
                                 : MS_FAIL(context, MS_INVALID, "choose portable, avx2 or avx512");
    if (status != MS_OK)
        ms_set_place(context, "MATCHSTICK_KERNEL=%s", MS_SHOW_STRING(name));
    return status;
}

static ms_status check_arguments(ms_context *context, const invocation *call) {
    const command *chosen = call->command;
    if (call->argument_count < chosen->least_arguments)
        return MS_FAIL(context, MS_INVALID, "an argument is missing; write '%s %s'",
                       command_title(chosen).string, chosen->arguments);
    if (call->argument_count > chosen->most_arguments)
        return MS_FAIL(context, MS_INVALID,
                       "argument '%s' is one too many (quote what has spaces); see '%s --help'",
                       MS_SHOW_STRING(call->arguments[chosen->most_arguments]),
                       command_title(chosen).string);
    const bool reads_table = ms_settings_value(&call->settings, "avoid") ||
                             (call->argument_count == 1 && !call->values[OPTION_CONTEST] &&
                              (strcmp(call->arguments[0], "-") == 0 || call->values[OPTION_SHEET]));
    if (ms_settings_value(&call->settings, "column") && !reads_table)
        return MS_FAIL(context, MS_INVALID, "--column is for a table; give one, or drop it");
    return MS_OK;
}

static ms_status parse_and_run(ms_context *context, invocation *call, int argc, char **argv) {
    MS_TRY(parse(context, call, argc, argv));
    if (call->values[OPTION_HELP]) {
        print_help(call->command);
        return MS_OK;
    }
    MS_TRY(choose_kernel(context));
    if (call->values[OPTION_VERSION]) {
        printf("%s %s (kernel: %s)\n", call->command->program, ms_version(),
               ms_kernel_name(context->kernel));
        return MS_OK;
    }
    MS_TRY(read_values(context, call));
    MS_TRY(check_arguments(context, call));
    ms_context_set_threads(context, call->settings.threads);
    if (!call->values[OPTION_QUIET])
        show_progress_of(context);
    return call->command->run(context, call);
}

int run_command(const command *chosen, int argc, char **argv) {
    signal(SIGPIPE, SIG_DFL); /* a closed pipe is silent even if the parent ignores the signal */
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is an error to report, like a full disk */
    start_output(chosen->program);
    ms_context context;
    ms_context_init(&context);
    ms_context_set_spelling(&context, MS_SPELLING_SHELL);
    size_t letters = 1; /* -qh is two options */
    for (int i = 0; i < argc; i++)
        letters += strlen(argv[i]);
    invocation call = {.command = chosen,
                       .settings.topics = chosen->topics | MS_TOPIC_THREADS,
                       .given = malloc(letters * sizeof *call.given),
                       .arguments = malloc((size_t)(argc + 1) * sizeof *call.arguments)};
    const ms_status status = call.given && call.arguments
                                 ? parse_and_run(&context, &call, argc, argv)
                                 : MS_FAIL_NO_MEMORY(&context);
    const int exit_status =
        finish_output(&context, status); /* which may name a file of the settings */
    ms_settings_clear(&call.settings);
    free(call.given);
    free(call.arguments);
    return exit_status;
}
