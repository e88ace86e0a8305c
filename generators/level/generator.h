#pragma once

#include <functional>

#include "engine/core/parameter_table.h"
#include "engine/scene/camera.h"
#include "generators/level/level.h"
#include "generators/level/rolls.h"

namespace undercroft {

/// Some parameters that go well together. The rest keep their defaults.
struct Preset {
    std::string name;
    std::string summary;
    Value parameters;
    std::string seed;              ///< One that shows them well.
    Value look = Value::record();  ///< The settings of the look that go with them.
};

/// All that the rest of the program knows of a generator.
struct Generator {
    std::string name;
    std::string summary;
    bool endless = false;

    /// The built-in kit that it uses unless told otherwise, and that lends to any other.
    std::string own_kit = "dungeon";

    /// Any level takes edits of its objects. These are for the other kinds.
    bool takes_blocks = false;
    bool takes_plan_edits = false;

    View first_view = View::orbit;
    std::vector<Preset> presets;

    /// For revision 2 and each one after it, the defaults that it changes. Those of revision 1 are
    /// the initialisers of the parameter struct. No code may branch on a revision: new behaviour is
    /// a parameter whose initialiser gives the old level, and which a new revision turns on.
    std::vector<Value> later_revisions;

    std::vector<Parameter> parameters;

    /// Checks a record of parameters, and returns them all, with defaults for those not given.
    std::function<Value(const Setting&)> read;

    /// Throws `InputError` if the parameters and the kit do not go together.
    std::function<std::shared_ptr<const Level>(const Setting&, Seed, std::shared_ptr<const Kit>)>
        generate;

    [[nodiscard]] int newest_revision() const {
        return static_cast<int>(later_revisions.size()) + 1;
    }

    /// All the parameters: those given, and for the rest the defaults of a revision that it has.
    [[nodiscard]] Value with_defaults(Value given, int revision) const {
        for (; revision > 1; --revision) {
            const Value& defaults = later_revisions.at(revision - 2);
            for (const std::string& key : defaults.keys()) {
                if (given[key].kind() == Value::Kind::null) {
                    given.set(key, defaults[key]);
                }
            }
        }
        return read(Setting(given, name));
    }

    /// Fills in `parameters`, `read` and `generate` from a parameter table, which must outlive the
    /// generator, and a function of (parameters, seed, kit).
    template <typename Parameters, typename Generate>
    Generator bound_to(const ParameterTable<Parameters>& table, Generate function) && {
        parameters = table.parameters();
        read = [&table](const Setting& given) { return table.write(table.read(given)); };
        generate = [&table, function](const Setting& given, Seed seed,
                                      const std::shared_ptr<const Kit>& kit) {
            return function(table.read(given), seed, kit);
        };
        return std::move(*this);
    }
};

}  // namespace undercroft
