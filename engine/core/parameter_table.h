#pragma once

#include <functional>

#include "engine/core/parameter.h"
#include "engine/core/setting.h"

namespace undercroft {

/// Binds `Parameter`s to the members of a struct, whose initialisers are the only defaults.
///
///     ParameterTable<Tower>().real("height", &Tower::height, 1, 50, "m", "From foot to roof.")
template <typename Struct>
class ParameterTable {
public:
    using Text = const char*;

    /// Settles members that are each in range but contradict one another, or throws through the
    /// `Setting`.
    using Rule = void (*)(Struct&, const Setting&);

    ParameterTable& integer(Text key, int Struct::*member, int min, int max, Text unit, Text help) {
        return bind(
            {key, ParameterType::integer, help, Value(min).number(), Value(max).number(), unit},
            member, [=](const Setting& given) { return given.integer(min, max); });
    }

    ParameterTable& real(Text key, float Struct::*member, float min, float max, Text unit,
                         Text help) {
        return bind(
            {key, ParameterType::real, help, Value(min).number(), Value(max).number(), unit},
            member, [=](const Setting& given) { return given.real(min, max); });
    }

    ParameterTable& flag(Text key, bool Struct::*member, Text help) {
        return bind({key, ParameterType::flag, help}, member,
                    [](const Setting& given) { return given.flag(); });
    }

    ParameterTable& vector(Text key, glm::vec3 Struct::*member, double limit, Text unit,
                           Text help) {
        return bind({key, ParameterType::vector, help, -limit, limit, unit}, member,
                    [=](const Setting& given) { return glm::vec3(given.vector(-limit, limit)); });
    }

    ParameterTable& colour(Text key, Colour Struct::*member, Text help) {
        return add(
            {key, ParameterType::colour, help},
            [=](Struct& to, const Setting& given) { to.*member = given.colour(); },
            [=](const Struct& from) { return Value((from.*member).text()); });
    }

    ParameterTable& curve(Text key, Curve Struct::*member, float min, float max, Text help) {
        return add(
            {key, ParameterType::curve, help, Value(min).number(), Value(max).number()},
            [=](Struct& to, const Setting& given) { to.*member = given.curve(min, max); },
            [=](const Struct& from) {
                return Value::list({(from.*member).values.begin(), (from.*member).values.end()});
            });
    }

    /// The name of one of the kit's props.
    ParameterTable& piece(Text key, std::string Struct::*member, Text help) {
        return bind({key, ParameterType::piece, help}, member,
                    [](const Setting& given) { return given.text(); });
    }

    /// `names` are in the order of the enumerators.
    template <typename Enum>
    ParameterTable& choice(Text key, Enum Struct::*member, const std::vector<std::string>& names,
                           Text help) {
        return add(
            {.key = key, .type = ParameterType::choice, .help = help, .choices = names},
            [=](Struct& to, const Setting& given) {
                to.*member = static_cast<Enum>(given.choice(names));
            },
            [=](const Struct& from) {
                return Value(names[static_cast<std::size_t>(from.*member)]);
            });
    }

    /// `items` must outlive this table.
    template <typename Item>
    ParameterTable& list(Text key, std::vector<Item> Struct::*member,
                         const ParameterTable<Item>& items, std::size_t max_items, Text help) {
        return add(
            {.key = key,
             .type = ParameterType::list,
             .help = help,
             .max = static_cast<double>(max_items),
             .fields = items.parameters(),
             .new_item = items.write({})},
            [member, max_items, &items](Struct& to, const Setting& given) {
                (to.*member).clear();
                for (const Setting& item : given.list(max_items)) {
                    (to.*member).push_back(items.read(item));
                }
            },
            [member, &items](const Struct& from) {
                Value written = Value::list();
                for (const Item& item : from.*member) {
                    written.append(items.write(item));
                }
                return written;
            });
    }

    /// Takes in all the parameters of a member struct, under their own keys.
    template <typename Part>
    ParameterTable& include(Part Struct::*member, const ParameterTable<Part>& part) {
        for (std::size_t i = 0; i < part.parameters_.size(); ++i) {
            const auto& binding = part.bindings_[i];
            add(
                part.parameters_[i],
                [=](Struct& to, const Setting& given) { binding.read(to.*member, given); },
                [=](const Struct& from) { return binding.write(from.*member); });
        }
        return *this;
    }

    /// The parameter just added takes odd values only.
    ParameterTable& odd() {
        parameters_.back().is_odd = true;
        return *this;
    }

    /// The slider of the parameter just added stops here. Files and flags may still go lower.
    ParameterTable& slider_from(double least) {
        parameters_.back().slider_min = least;
        return *this;
    }

    /// The parameters added from here on are in this group.
    ParameterTable& group(Text name) {
        group_ = name;
        return *this;
    }

    ParameterTable& require(Rule rule) {
        rule_ = rule;
        return *this;
    }

    [[nodiscard]] const std::vector<Parameter>& parameters() const { return parameters_; }

    /// `base`, with the members that the record gives. Throws `InputError` on anything else in it.
    [[nodiscard]] Struct read(const Setting& record, Struct base = {}) const {
        record.allow_only(keys_of(parameters_));
        for (std::size_t i = 0; i < parameters_.size(); ++i) {
            if (const auto given = record.find(parameters_[i].key)) {
                bindings_[i].read(base, *given);
            }
        }
        if (rule_ != nullptr) {
            rule_(base, record);
        }
        return base;
    }

    /// A record of every parameter, in the table's order.
    [[nodiscard]] Value write(const Struct& from) const {
        Value record = Value::record();
        for (std::size_t i = 0; i < parameters_.size(); ++i) {
            record.set(parameters_[i].key, bindings_[i].write(from));
        }
        return record;
    }

private:
    template <typename>
    friend class ParameterTable;

    using Reader = std::function<void(Struct&, const Setting&)>;
    using Writer = std::function<Value(const Struct&)>;

    struct Binding {
        Reader read;
        Writer write;
    };

    template <typename Member, typename Parse>
    ParameterTable& bind(Parameter parameter, Member Struct::*member, Parse parse) {
        return add(
            std::move(parameter),
            [=](Struct& to, const Setting& given) { to.*member = parse(given); },
            [=](const Struct& from) { return Value(from.*member); });
    }

    ParameterTable& add(Parameter parameter, Reader reader, Writer writer) {
        parameter.group = parameter.group.empty() ? group_ : parameter.group;
        parameters_.push_back(std::move(parameter));
        bindings_.push_back({std::move(reader), std::move(writer)});
        return *this;
    }

    std::vector<Parameter> parameters_;
    std::vector<Binding> bindings_;
    std::string group_;
    Rule rule_ = nullptr;
};

}  // namespace undercroft
