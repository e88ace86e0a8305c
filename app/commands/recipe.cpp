#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/sharing.h"
#include "app/viewer/recipe_file.h"

namespace undercroft {

void run_recipe(const Arguments& arguments, KitLibrary& kits) {
    const Blueprint blueprint = read_request(arguments, kits).blueprint;

    // Generating proves that what is printed will open.
    report(blueprint.recipe.generate(blueprint.kit)->traits().notices);
    print_result(arguments.command ? command_for(shareable(blueprint, kits)) + "\n"
                                   : recipe_text(blueprint.recipe));
}

}  // namespace undercroft
