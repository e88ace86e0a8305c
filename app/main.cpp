#include "app/commands/commands.h"
#include "app/studio/main_loop.h"

int main(int argc, char** argv) {
    return undercroft::run_command_line({argv + 1, argv + argc}, undercroft::run_studio);
}
