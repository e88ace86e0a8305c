#pragma once

#include "app/commands/arguments.h"

namespace undercroft {

using RunCommand = void (*)(const Arguments&, KitLibrary&);

/// Each of these does its job or throws: `InputError` for bad input, anything else for a failure.

void run_shot(const Arguments& arguments, KitLibrary& kits);
void run_export(const Arguments& arguments, KitLibrary& kits);
void run_recipe(const Arguments& arguments, KitLibrary& kits);
void run_check(const Arguments& arguments, KitLibrary& kits);
void run_search(const Arguments& arguments, KitLibrary& kits);
void run_walk(const Arguments& arguments, KitLibrary& kits);
void run_list(const Arguments& arguments, KitLibrary& kits);
void run_kit_import(const Arguments& arguments, KitLibrary& kits);
void run_kit_inspect(const Arguments& arguments, KitLibrary& kits);

/// Those of a command line, whichever command it is for. Throws `InputError`.
Arguments parse_arguments(std::vector<std::string> words);

/// Parses and runs a command line, reports any error, and returns the exit status.
/// `open_window` is run if it names no command.
int run_command_line(std::vector<std::string> words, RunCommand open_window);

}  // namespace undercroft
