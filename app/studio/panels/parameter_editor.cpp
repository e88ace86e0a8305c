#include "app/studio/panels/parameter_editor.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/studio/panels/curve_editor.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/core/text.h"

namespace undercroft {
namespace {

using Change = std::optional<Value>;

/// A range this wide, end to end, gets a logarithmic slider, so that small values stay in reach.
constexpr double wide_ratio = 50;

bool is_numeric(const Parameter& parameter) {
    return parameter.type == ParameterType::real || parameter.type == ParameterType::integer ||
           parameter.type == ParameterType::vector;
}

std::string help_for(const Parameter& parameter) {
    return is_numeric(parameter)
               ? fmt::format("{}\n\n{}: {} to {}. Ctrl+click to type.", parameter.help,
                             parameter.key, parameter.min, parameter.max)
               : parameter.help;
}

Change edit_number(const Parameter& parameter, const Value& value) {
    const bool is_wide = parameter.min > 0 && parameter.max >= wide_ratio * parameter.min;
    const std::string digits = parameter.min > 0 && parameter.min < 0.01 ? "%.4f" : "%.2f";
    const int flags = ImGuiSliderFlags_NoInput | (is_wide ? ImGuiSliderFlags_Logarithmic : 0);
    std::string unit = parameter.unit.empty() ? "" : " " + parameter.unit;

    if (parameter.type == ParameterType::integer) {
        int number = static_cast<int>(value.number());
        unit = number == 1 && unit.ends_with('s') ? unit.substr(0, unit.size() - 1) : unit;
        const bool has_moved = slider(
            "##value", number, static_cast<int>(parameter.min), static_cast<int>(parameter.max),
            fmt::format("{}{}", number, unit).c_str(), flags | ImGuiSliderFlags_NoRoundToFormat);
        number |= parameter.is_odd ? 1 : 0;
        return has_moved && number != value.number() ? Change(number) : Change();
    }
    auto number = static_cast<float>(value.number());
    return slider("##value", number,
                  static_cast<float>(parameter.slider_min.value_or(parameter.min)),
                  static_cast<float>(parameter.max), (digits + unit).c_str(), flags)
               ? Change(number)
               : Change();
}

Change edit_vector(const Parameter& parameter, const Value& value) {
    glm::vec3 vector(value.items().at(0).number(), value.items().at(1).number(),
                     value.items().at(2).number());
    return ImGui::DragFloat3("##value", &vector.x, 0.01F, static_cast<float>(parameter.min),
                             static_cast<float>(parameter.max), "%.2f", ImGuiSliderFlags_NoInput)
               ? Change(vector)
               : Change();
}

Change edit_name(const std::vector<std::string>& names, const Value& value) {
    const auto match = std::find_if(names.begin(), names.end(), [&](const std::string& name) {
        return same_name(name, value.text());
    });
    auto chosen = static_cast<std::size_t>(match - names.begin());
    return drop_down("##value", names, chosen) ? Change(names[chosen]) : Change();
}

/// Dragging an item's min past its max, or the other way, takes the other along.
void keep_in_order(Value& item, const std::string& changed) {
    const bool is_bound = changed == "min" || changed == "max";
    if (is_bound && item[changed].kind() == Value::Kind::number &&
        item["min"].number() > item["max"].number()) {
        item.set(changed == "min" ? "max" : "min", item[changed]);
    }
}

/// An item's names and choices, such as "barrel, wall".
std::string title_of(const Value& item) {
    std::vector<std::string> words;
    for (const Value& field : item.items()) {
        if (field.kind() == Value::Kind::text) {
            words.push_back(field.text());
        }
    }
    return join(words, ", ");
}

/// Draws one item of a list. Returns whether it changed; a removed item becomes null.
bool edit_item(const Parameter& list, Value& item, const Kit& kit) {
    if (!ImGui::TreeNodeEx("item", ImGuiTreeNodeFlags_SpanAvailWidth, "%s",
                           title_of(item).c_str())) {
        return false;
    }
    bool changed = false;
    for (const Parameter& field : list.fields) {
        if (Change edit = edit_parameter(field, item[field.key], kit)) {
            item.set(field.key, std::move(*edit));
            keep_in_order(item, field.key);
            changed = true;
        }
    }
    if (ImGui::Button("Remove")) {
        item = {};
        changed = true;
    }
    ImGui::TreePop();
    return changed;
}

Change edit_list(const Parameter& parameter, const Value& value, const Kit& kit) {
    const bool is_open = ImGui::TreeNodeEx("list", ImGuiTreeNodeFlags_SpanAvailWidth, "%s (%zu)",
                                           label_for(parameter.key).c_str(), value.items().size());
    tooltip(parameter.help);
    if (!is_open) {
        return {};
    }

    std::vector<Value> items = value.items();
    bool changed = false;
    for (std::size_t i = 0; i < items.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        changed = edit_item(parameter, items[i], kit) || changed;
        ImGui::PopID();
    }
    std::erase(items, Value());

    const std::vector<std::string> props = kit.prop_names();
    if (static_cast<double>(items.size()) < parameter.max && !props.empty() &&
        ImGui::Button("Add")) {
        items.push_back(parameter.new_item);
        for (const Parameter& field : parameter.fields) {
            if (field.type == ParameterType::piece) {
                items.back().set(field.key, props.front());
            }
        }
        changed = true;
    }
    ImGui::TreePop();
    return changed ? Change(Value::list(std::move(items))) : Change();
}

Change edit_single(const Parameter& parameter, const Value& value, const Kit& kit) {
    switch (parameter.type) {
        case ParameterType::flag: {
            bool flag = value.flag();
            return ImGui::Checkbox("##value", &flag) ? Change(flag) : Change();
        }
        case ParameterType::choice:
            return edit_name(parameter.choices, value);
        case ParameterType::piece:
            return edit_name(kit.prop_names(), value);
        case ParameterType::vector:
            return edit_vector(parameter, value);
        case ParameterType::colour: {
            const auto colour = edit_colour(Colour::from_text(value.text()).value());
            return colour ? Change(colour->text()) : Change();
        }
        case ParameterType::curve:
            return edit_curve(parameter, value);
        default:
            return edit_number(parameter, value);
    }
}

/// Whatever is not a number stays text, for the parameter's own check to refuse.
Value typed_value(const Parameter& parameter, const std::string& text) {
    const auto read = [](std::string_view word) {
        const std::optional<double> number = parse_number(word);
        return number ? Value(*number) : Value(std::string(word));
    };
    if (parameter.type != ParameterType::vector) {
        return read(text);
    }
    Value list = Value::list();
    for (const std::string_view word : split(text, ' ')) {
        if (!word.empty()) {
            list.append(read(word));
        }
    }
    return list;
}

/// Ctrl+click turns a slider into a text field. ImGui's own drops a decimal comma, which makes 20,5
/// into 205, and clamps without a word; ours gives the same messages as a file or a flag.
Change edit_or_type(const Parameter& parameter, const Value& value, const Kit& kit) {
    static ImGuiID typing_in = 0;  // One field at a time has the keyboard.
    static std::string text;
    static bool has_focus = false;

    const ImGuiID id = ImGui::GetID("##typed");
    if (typing_in != id) {
        Change edit = edit_single(parameter, value, kit);
        if (!ImGui::GetIO().KeyCtrl) {
            return edit;
        }
        if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
            typing_in = id;
            has_focus = false;
            text.clear();
            for (const Value& number : value.items().empty() ? std::vector{value} : value.items()) {
                text += fmt::format("{}{}", text.empty() ? "" : " ", number.number());
            }
        }
        return {};
    }

    if (!std::exchange(has_focus, true)) {
        ImGui::SetKeyboardFocusHere();
    }
    text_field("##typed", text, "", ImGuiInputTextFlags_AutoSelectAll);
    typing_in = ImGui::IsItemDeactivated() ? 0 : id;
    return ImGui::IsItemDeactivatedAfterEdit() ? Change(typed_value(parameter, text)) : Change();
}

}  // namespace

std::optional<Colour> edit_colour(Colour colour) {
    glm::vec3 shares = colour.shares();
    return ImGui::ColorEdit3("##colour", &shares.x,
                             ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoTooltip)
               ? std::optional(Colour::from_shares(shares))
               : std::nullopt;
}

std::optional<Value> edit_parameter(const Parameter& parameter, const Value& value,
                                    const Kit& kit) {
    ImGui::PushID(parameter.key.c_str());
    Change edit;
    if (parameter.type == ParameterType::list) {
        edit = edit_list(parameter, value, kit);
    } else {
        const std::string help = help_for(parameter);
        row_label(label_for(parameter.key), help);
        edit = is_numeric(parameter) ? edit_or_type(parameter, value, kit)
                                     : edit_single(parameter, value, kit);
        tooltip(help);
    }
    ImGui::PopID();
    return edit;
}

}  // namespace undercroft
