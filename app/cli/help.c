/* --help is made from a command's description and the table of options, wrapped to 80 columns. */
#include "cli/help.h"

#include "io/output.h"

enum { LINE_WIDTH = 80, HELP_COLUMN = 26 };

phrase command_title(const command *described) {
    phrase title;
    snprintf(title.string, sizeof title.string, "%s%s%s", program_name, *described->name ? " " : "",
             described->name);
    return title;
}

phrase option_synopsis(const ms_option *option) {
    const char letter[] = {'-', option_letter(option), ',', ' ', '\0'};
    phrase synopsis;
    snprintf(synopsis.string, sizeof synopsis.string, "%s--%s%s%s", letter[1] ? letter : "",
             option->name, option->value ? " " : "", option->value ? option->value : "");
    return synopsis;
}

phrase option_description(const ms_option *option) {
    phrase description;
    char *end = stpcpy(description.string, option->help);
    for (const char *const *choice = option->choices; choice && *choice; choice++)
        end = stpcpy(stpcpy(end, choice == option->choices ? ": " : ", "), *choice);
    return description;
}

/* The cursor stands at `indent` already. */
static void print_wrapped(const char *text, int indent) {
    for (int column = indent; *text; text += strspn(text, " ")) {
        const int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length > LINE_WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
    }
    putchar('\n');
}

void print_help(const command *described) {
    const phrase title = command_title(described);
    printf("Usage: %s [OPTION]...%s%s\n\n", title.string, *described->arguments ? " " : "",
           described->arguments);
    print_wrapped(described->description, 0);
    puts("\nOptions:");
    const option_list list = options_of(described);
    for (const ms_option *const *each = list.items; *each; each++) {
        printf("  %-*s", HELP_COLUMN - 2, option_synopsis(*each).string);
        print_wrapped(option_description(*each).string, HELP_COLUMN);
    }
    puts("\nExamples:");
    for (const example *shown = described->examples; shown->line; shown++)
        printf("  %s %s\n      %s\n", title.string, shown->line, shown->comment);
}
