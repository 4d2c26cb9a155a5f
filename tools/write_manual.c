/* Run by the build: writes the man pages and completions from the tables behind --help.
 *
 *     write_manual FOLDER */
#include <stdlib.h>

#include "cli/help.h"
#include "commands/commands.h"
#include "contest_command.h"

static const command *const CONTEST_ALONE[] = {&CONTEST_COMMAND, NULL};

/* Writes text with a backslash before each of some characters. */
static void put_escaped(FILE *file, const char *text, const char *special) {
    for (; *text; text++)
        fprintf(file, strchr(special, *text) ? "\\%c" : "%c", *text);
}

static void put_roff(FILE *file, const char *before, const char *text, const char *after) {
    fputs(before, file);
    for (; *text; text++)
        if (*text == '\'' || *text == '^')
            fputs(*text == '^' ? "\\(ha" : "\\(aq", file);
        else
            fprintf(file, *text == '-' ? "\\%c" : "%c", *text);
    fputs(after, file);
}

static void put_options(FILE *file, const command *described, bool common) {
    const option_list list = options_of(described);
    for (const ms_option *const *each = list.items; *each; each++)
        if (option_is_common(*each) == common) {
            put_roff(file, ".TP\n\\fB", option_synopsis(*each).string, "\\fR\n");
            put_roff(file, "", option_description(*each).string, "\n");
        }
}

static void put_command(FILE *file, const command *described) {
    const phrase title = command_title(described);
    put_roff(file, ".SS \"", title.string, " [OPTION]... ");
    put_roff(file, "", described->arguments, "\"\n");
    put_roff(file, "", described->description, "\n");
    put_options(file, described, false);
    fputs(".PP\nExamples:\n", file);
    for (const example *shown = described->examples; shown->line; shown++) {
        put_roff(file, ".TP\n", title.string, " ");
        put_roff(file, "", shown->line, "\n");
        put_roff(file, "", shown->comment, "\n");
    }
}

static void write_man_page(FILE *file, const command *const *commands) {

    const bool is_toolbox = commands == COMMANDS;
    put_roff(file, ".TH ", commands[0]->program,
             " 1 \"\" \"matchstick " MS_VERSION "\"\n.nh\n.ad l\n");
    put_roff(file, ".SH NAME\n", commands[0]->program, " \\- ");
    put_roff(file, "", is_toolbox ? TOOLBOX_SUMMARY : commands[0]->summary,
             "\n.SH SYNOPSIS\n.nf\n");
    for (const command *const *each = commands; *each; each++) {
        put_roff(file, "\\fB", command_title(*each).string, "\\fR [OPTION]... ");
        put_roff(file, "", (*each)->arguments, "\n");
    }
    fputs(".fi\n.SH DESCRIPTION\nResults go to standard output; notes, errors and progress go to "
          "standard error.\n",
          file);
    for (const command *const *each = commands; *each; each++)
        put_command(file, *each);
    fputs(".SH \"GENERAL OPTIONS\"\n", file);
    put_options(file, commands[0], true);
    fputs(".SH ENVIRONMENT\n"
          ".TP\n.B MATCHSTICK_KERNEL\nportable, avx2 or avx512: forces a code path. The output is "
          "the same.\n"
          ".TP\n.B NO_COLOR\nturns colour off.\n"
          ".SH \"EXIT STATUS\"\n0 if done; 1 if the answer is no; 2 for bad input, a limit, or "
          "failed input or output.\n",
          file);
    put_roff(file, ".SH \"SEE ALSO\"\n.BR ", is_toolbox ? CONTEST_COMMAND.program : "matchstick",
             " (1)\n");
}

static void put_choices(FILE *file, const ms_option *option) {
    for (const char *const *choice = option->choices; *choice; choice++)
        fprintf(file, choice == option->choices ? "%s" : " %s", *choice);
}

static bool takes_path(const ms_option *option) {
    return option->value && (!strcmp(option->value, "FILE") || !strcmp(option->value, "DIR"));
}

/* Sets `words` to what may be typed, and `part` to as much of one as has been. */
static void put_bash_options(FILE *file, const command *described) {
    const option_list list = options_of(described);
    fputs("        case $option in\n", file);
    for (const ms_option *const *each = list.items; *each; each++)
        if ((*each)->choices) {
            fprintf(file, "        --%s) part=%s words='", (*each)->name,
                    (*each)->kind == MS_OPTION_CHOICES ? "${value##*,}" : "$value");
            put_choices(file, *each);
            fputs("' ;;\n", file);
        }
    fputs("        *) [[ $part == -* ]] && words='", file);
    for (const ms_option *const *each = list.items; *each; each++)
        fprintf(file, "--%s ", (*each)->name);
    fputs("' ;;\n        esac\n", file);
}

/* Options may come before the command, so it is the first word that names one. */
static void put_bash_commands(FILE *file) {
    fputs("    local word name=\n"
          "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
          "        case $word in ",
          file);
    for (const command *const *each = COMMANDS; *each; each++)
        fprintf(file, "%s%s", each == COMMANDS ? "" : "|", (*each)->name);
    fputs(") name=${name:-$word} ;; esac\n    done\n    case $name in\n", file);
    for (const command *const *each = COMMANDS; *each; each++) {
        fprintf(file, "    %s)\n", (*each)->name);
        put_bash_options(file, *each);
        fputs("        ;;\n", file);
    }
    fputs("    *) words='", file);
    for (const command *const *each = COMMANDS; *each; each++)
        fprintf(file, "%s ", (*each)->name);
    fputs("--help --version' ;;\n    esac\n", file);
}

/* Bash splits words at '=' and not at ',', unless the user says otherwise. So the option and its
 * value are read from the line, and whatever else bash took for the word, $2, is put back. */
static void write_bash(FILE *file, const command *const *commands) {
    const char *program = commands[0]->program;
    fprintf(file,
            "# shellcheck shell=bash\n"
            "_%s() {\n"
            "    local part=$2 words=\n"
            "    [[ ${COMP_LINE:0:COMP_POINT} =~ (--[a-z-]+)(=|\\ +)[\\\"\\']?([^\\ ]*)$ ]]\n"
            "    # shellcheck disable=SC2034 # a program may have no option with choices\n"
            "    local option=${BASH_REMATCH[1]-} value=${BASH_REMATCH[3]-}\n",
            program);
    if (commands == COMMANDS)
        put_bash_commands(file);
    else
        put_bash_options(file, commands[0]);
    fprintf(
        file,
        "    mapfile -t COMPREPLY < <(compgen -P \"${2%%\"$part\"}\" -W \"$words\" -- \"$part\")\n"
        "}\n"
        "complete -o default -F _%s %s\n",
        program, program);
}

static void put_zsh_action(FILE *file, const ms_option *option) {
    if (!option->choices) {
        fputs(takes_path(option) ? "_files" : " ", file);
        return;
    }
    fputs(option->kind == MS_OPTION_CHOICES ? "_sequence compadd - " : "(", file);
    put_choices(file, option);
    fputs(option->kind == MS_OPTION_CHOICES ? "" : ")", file);
}

static void put_zsh_arguments(FILE *file, const command *described) {
    const option_list list = options_of(described);
    fputs("    _arguments", file);
    for (const ms_option *const *each = list.items; *each; each++) {
        const ms_option *option = *each;
        fprintf(file, " \\\n        \"*--%s%s[", option->name, option->value ? "=" : "");
        put_escaped(file, option->help, "[]:\"$`");
        fputc(']', file);
        if (option->value) {
            fprintf(file, ":%s:", option->value);
            put_zsh_action(file, option);
        }
        fputc('"', file);
    }
    fputs(" \\\n        '*:argument:_files'\n", file);
}

static void write_zsh(FILE *file, const command *const *commands) {
    fprintf(file, "#compdef %s\n", commands[0]->program);
    if (commands != COMMANDS) {
        put_zsh_arguments(file, commands[0]);
        return;
    }
    fputs("local -a subcommands=(\n", file);
    for (const command *const *each = commands; *each; each++)
        fprintf(file, "    \"%s:%s\"\n", (*each)->name, (*each)->summary);
    fputs(")\nif ((CURRENT == 2)); then\n    _describe command subcommands\n    return\nfi\n"
          "shift words\n((CURRENT--))\ncase $words[1] in\n",
          file);
    for (const command *const *each = commands; *each; each++) {
        fprintf(file, "%s)\n", (*each)->name);
        put_zsh_arguments(file, *each);
        fputs("    ;;\n", file);
    }
    fputs("esac\n", file);
}

static bool write_file(const char *folder, const char *prefix, const char *suffix,
                       const command *const *commands,
                       void (*write)(FILE *, const command *const *)) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s%s%s", folder, prefix, commands[0]->program, suffix);
    FILE *file = fopen(path, "w");
    if (file)
        write(file, commands);
    if (file && fclose(file) == 0)
        return true;
    perror(path);
    return false;
}

int main(int argc, char **argv) {
    const command *const *const programs[] = {COMMANDS, CONTEST_ALONE};
    bool written = argc == 2;
    for (size_t i = 0; i < MS_LENGTH(programs); i++)
        written = written && write_file(argv[1], "", ".1", programs[i], write_man_page) &&
                  write_file(argv[1], "", "", programs[i], write_bash) &&
                  write_file(argv[1], "_", "", programs[i], write_zsh);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
