#include "app/commands/commands.h"

int main(int argc, char** argv) {
    return undercroft::run_command_line({argv + 1, argv + argc});
}
