/* From argv to an exit status. */
#include "cli/command.h"

#include <getopt.h>
#include <signal.h>
#include <stdlib.h>

#include "cli/help.h"
#include "io/output.h"

enum { ARGUMENT = 1, FIRST_LONG_CODE = 256 }; /* as getopt_long returns them */

typedef struct {
    struct option longs[MS_LENGTH(((command *)0)->options) + 1];
    char shorts[16];
} getopt_tables;

static void fill_tables(getopt_tables *tables, const command *chosen) {
    char *shorts = stpcpy(tables->shorts, "-:"); /* keep the order; print nothing */
    for (size_t i = 0; chosen->options[i]; i++) {
        const option_entry *entry = &OPTIONS[chosen->options[i]];
        tables->longs[i] =
            (struct option){entry->name, entry->value ? required_argument : no_argument, NULL,
                            FIRST_LONG_CODE + (int)chosen->options[i]};
        if (entry->letter) {
            *shorts++ = entry->letter;
            shorts = stpcpy(shorts, entry->value ? ":" : "");
        }
    }
}

static option_id id_of(const command *chosen, int code) {
    if (code > FIRST_LONG_CODE)
        return (option_id)(code - FIRST_LONG_CODE);
    const option_id *id = chosen->options;
    while (*id && (code == 0 || OPTIONS[*id].letter != code))
        id++;
    return *id;
}

static bool starts_with_negative_number(const char *word) {
    return word[0] == '-' && ms_is_digit(ms_text_peek(ms_text_trim(ms_text_of(word + 1))));
}

/* getopt_long would take --allow for --allow-zero. */
static bool is_unknown_long_option(const command *chosen, const char *word) {
    if (strncmp(word, "--", 2) != 0 || word[2] == '\0')
        return false;
    const size_t length = strcspn(word + 2, "=");
    for (const option_id *id = chosen->options; *id; id++)
        if (strlen(OPTIONS[*id].name) == length && !strncmp(OPTIONS[*id].name, word + 2, length))
            return false;
    return true;
}

static ms_status refuse_word(ms_context *context, const command *chosen, const char *word) {
    return MS_FAIL(context, MS_INVALID, "'%s' is not an option here; see '%s --help'",
                   MS_SHOW_STRING(word), command_title(chosen).string);
}

static ms_status refuse_option(ms_context *context, const command *chosen, int code,
                               const char *word) {
    const option_id id = id_of(chosen, optopt);
    if (code == ':')
        return MS_FAIL(context, MS_INVALID, "--%s needs a value: --%s %s", OPTIONS[id].name,
                       OPTIONS[id].name, OPTIONS[id].value);
    if (id)
        return MS_FAIL(context, MS_INVALID, "--%s takes no value; drop it", OPTIONS[id].name);
    return refuse_word(context, chosen, word);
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
        if (is_unknown_long_option(call->command, word))
            return refuse_word(context, call->command, word);
        const int code = getopt_long(argc, argv, tables.shorts, tables.longs, NULL);
        if (code == -1)
            break;
        if (code == '?' || code == ':')
            return refuse_option(context, call->command, code, word);
        if (code == ARGUMENT) {
            call->arguments[call->argument_count++] = optarg;
            continue;
        }
        const given_option given = {id_of(call->command, code), optarg ? optarg : ""};
        call->given[call->given_count++] = given;
        call->values[given.id] = given.value;
    }
    while (optind < argc)
        call->arguments[call->argument_count++] = argv[optind++];
    return MS_OK;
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

static ms_status check_argument_count(ms_context *context, const invocation *call) {
    const command *chosen = call->command;
    if (call->argument_count < chosen->least_arguments)
        return MS_FAIL(context, MS_INVALID, "an argument is missing; write '%s %s'",
                       command_title(chosen).string, chosen->arguments);
    if (call->argument_count > chosen->most_arguments)
        return MS_FAIL(context, MS_INVALID,
                       "argument '%s' is one too many (quote what has spaces); see '%s --help'",
                       MS_SHOW_STRING(call->arguments[chosen->most_arguments]),
                       command_title(chosen).string);
    const bool reads_table = call->values[OPTION_AVOID] ||
                             (call->argument_count == 1 && !call->values[OPTION_CONTEST] &&
                              (strcmp(call->arguments[0], "-") == 0 || call->values[OPTION_SHEET]));
    if (call->values[OPTION_COLUMN] && !reads_table)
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
    MS_TRY(check_argument_count(context, call));
    uint64_t threads = 0;
    MS_TRY(option_number(context, call, OPTION_THREADS, 1, UINT32_MAX, &threads));
    ms_context_set_threads(context, (unsigned)threads);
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
                       .given = malloc(letters * sizeof *call.given),
                       .arguments = malloc((size_t)(argc + 1) * sizeof *call.arguments)};
    const ms_status status = call.given && call.arguments
                                 ? parse_and_run(&context, &call, argc, argv)
                                 : MS_FAIL_NO_MEMORY(&context);
    free(call.given);
    free(call.arguments);
    return finish_output(&context, status);
}
