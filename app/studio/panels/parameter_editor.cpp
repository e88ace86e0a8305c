#include "app/studio/panels/parameter_editor.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/core/text.h"

namespace undercroft {
namespace {

using Edit = std::optional<Value>;

/// A range this wide, end to end, gets a logarithmic slider, so that small values stay in reach.
constexpr double wide_ratio = 50;

std::string help_for(const Parameter& parameter) {
    const bool is_slider =
        parameter.type == ParameterType::real || parameter.type == ParameterType::integer;
    return is_slider ? fmt::format("{}\n\n{}: {} to {}. Ctrl+click to type.", parameter.help,
                                   parameter.key, parameter.min, parameter.max)
                     : parameter.help;
}

Edit edit_number(const Parameter& parameter, const Value& value) {
    const bool is_wide = parameter.max >= wide_ratio * std::max(parameter.min, 1.0);
    const int flags = ImGuiSliderFlags_AlwaysClamp | (is_wide ? ImGuiSliderFlags_Logarithmic : 0);
    const std::string unit = parameter.unit.empty() ? "" : " " + parameter.unit;

    if (parameter.type == ParameterType::integer) {
        int number = static_cast<int>(value.number());
        return ImGui::SliderInt("##value", &number, static_cast<int>(parameter.min),
                                static_cast<int>(parameter.max), ("%d" + unit).c_str(), flags)
                   ? Edit(number)
                   : Edit();
    }
    auto number = static_cast<float>(value.number());
    return ImGui::SliderFloat("##value", &number, static_cast<float>(parameter.min),
                              static_cast<float>(parameter.max), ("%.2f" + unit).c_str(), flags)
               ? Edit(number)
               : Edit();
}

Edit edit_vector(const Parameter& parameter, const Value& value) {
    glm::vec3 vector(value.items().at(0).number(), value.items().at(1).number(),
                     value.items().at(2).number());
    return ImGui::DragFloat3("##value", &vector.x, 0.01F, static_cast<float>(parameter.min),
                             static_cast<float>(parameter.max), "%.2f",
                             ImGuiSliderFlags_AlwaysClamp)
               ? Edit(vector)
               : Edit();
}

Edit edit_name(const std::vector<std::string>& names, const Value& value) {
    const auto match = std::find_if(names.begin(), names.end(), [&](const std::string& name) {
        return same_name(name, value.text());
    });
    auto chosen = static_cast<std::size_t>(match - names.begin());
    return drop_down("##value", names, chosen) ? Edit(names[chosen]) : Edit();
}

/// Dragging an item's min past its max, or the other way, takes the other along.
void keep_in_order(Value& item, const std::string& changed) {
    const bool is_bound = changed == "min" || changed == "max";
    if (is_bound && item["min"].number() > item["max"].number()) {
        item.set(changed == "min" ? "max" : "min", item[changed]);
    }
}

/// Draws one item of a list. Returns whether it changed; a removed item becomes null.
bool edit_item(const Parameter& list, Value& item, const Kit& kit) {
    if (!ImGui::TreeNodeEx("item", ImGuiTreeNodeFlags_SpanAvailWidth, "%s",
                           item.items().front().text().c_str())) {
        return false;
    }
    bool changed = false;
    for (const Parameter& field : list.fields) {
        if (Edit edit = edit_parameter(field, item[field.key], kit)) {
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

Edit edit_list(const Parameter& parameter, const Value& value, const Kit& kit) {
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
    return changed ? Edit(Value::list(std::move(items))) : Edit();
}

Edit edit_single(const Parameter& parameter, const Value& value, const Kit& kit) {
    switch (parameter.type) {
        case ParameterType::flag: {
            bool flag = value.flag();
            return ImGui::Checkbox("##value", &flag) ? Edit(flag) : Edit();
        }
        case ParameterType::choice:
            return edit_name(parameter.choices, value);
        case ParameterType::piece:
            return edit_name(kit.prop_names(), value);
        case ParameterType::vector:
            return edit_vector(parameter, value);
        default:
            return edit_number(parameter, value);
    }
}

}  // namespace

std::optional<Value> edit_parameter(const Parameter& parameter, const Value& value,
                                    const Kit& kit) {
    ImGui::PushID(parameter.key.c_str());
    Edit edit;
    if (parameter.type == ParameterType::list) {
        edit = edit_list(parameter, value, kit);
    } else {
        const std::string help = help_for(parameter);
        row_label(label_for(parameter.key), help);
        edit = edit_single(parameter, value, kit);
        tooltip(help);
    }
    ImGui::PopID();
    return edit;
}

}  // namespace undercroft
