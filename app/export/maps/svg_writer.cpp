#include "app/export/maps/svg_writer.h"

#include <fmt/core.h>

#include <cmath>

#include "engine/core/encoding.h"

namespace undercroft {
namespace {

/// Whole centimetres keep the file small, and text large enough for every reader to set well.
constexpr float units_a_metre = 100;

long units(float metres) {
    return std::lround(metres * units_a_metre);
}

/// XML has no way to write control characters, nor the two that end the basic plane.
std::string escaped(const std::string& given) {
    const std::string text = is_utf8(given) ? given : decode_text(given);
    std::string safe;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto letter = static_cast<unsigned char>(text[i]);
        if (text.compare(i, 3, "\xEF\xBF\xBE") == 0 || text.compare(i, 3, "\xEF\xBF\xBF") == 0) {
            i += 2;
        } else if (letter == '<' || letter == '>' || letter == '&' || letter == '"') {
            safe += fmt::format("&#{};", static_cast<int>(letter));
        } else {
            safe += letter < ' ' ? ' ' : text[i];
        }
    }
    return safe;
}

std::string path_data(const std::vector<Polyline>& runs, bool is_closed) {
    std::string data;
    for (const Polyline& run : runs) {
        glm::vec<2, long> last(0);
        for (std::size_t i = 0; i < run.size(); ++i) {
            const glm::vec<2, long> point(units(run[i].x), units(run[i].y));
            data += fmt::format("{}{} {}",
                                i == 0   ? 'M'
                                : i == 1 ? 'l'
                                         : ' ',
                                point.x - last.x, point.y - last.y);
            last = point;
        }
        data += is_closed && !run.empty() ? "z\n" : "\n";
    }
    return data;
}

struct Writer {
    const Sink& sink;
    int clips = 0;

    void operator()(const Drawing::Shape& shape) const {
        const Drawing::Style& style = shape.style;
        std::string tag =
            fmt::format(R"(<path fill="{}")", style.fill ? style.fill->text() : "none");
        tag += style.line ? fmt::format(R"( stroke="{}" stroke-width="{:.4g}")", style.line->text(),
                                        style.width * units_a_metre)
                          : "";
        tag += style.dash > 0 ? fmt::format(R"( stroke-dasharray="{}")", units(style.dash)) : "";
        tag +=
            style.opacity < 1
                ? fmt::format(R"( fill-opacity="{0:.3g}" stroke-opacity="{0:.3g}")", style.opacity)
                : "";
        sink(tag + " d=\"" + path_data(shape.runs, style.is_closed) + "\"/>\n");
    }

    void operator()(const Drawing::Label& label) const {
        const std::string figures =
            fmt::format(R"( font-weight="bold" font-family="'{}', sans-serif")", figure_typeface);
        const std::string tag =
            fmt::format(R"(<text x="{}" y="{}" font-size="{}"{}{})", units(label.position.x),
                        units(label.position.y), units(label.size),
                        label.is_centred ? R"( text-anchor="middle")" : "",
                        label.face == Drawing::Label::Face::bold      ? R"( font-weight="bold")"
                        : label.face == Drawing::Label::Face::italic  ? R"( font-style="italic")"
                        : label.face == Drawing::Label::Face::figures ? figures
                                                                      : "");
        const std::string halo =
            label.halo ? fmt::format(R"( stroke="{}" stroke-width="{}" paint-order="stroke")",
                                     label.halo->text(), units(label.size * halo_share))
                       : "";
        sink(fmt::format("{} fill=\"{}\"{}>{}</text>\n", tag, label.colour.text(), halo,
                         escaped(label.text)));
    }

    void operator()(const Drawing::Enter& group) {
        ++clips;
        sink(fmt::format("<clipPath id=\"clip{}\"><path d=\"{}\"/></clipPath>\n", clips,
                         path_data(group.clip, true)));
        sink(fmt::format(
            "<g class=\"{}\" transform=\"translate({} {})\" clip-path=\"url(#clip{})\">\n",
            escaped(group.name), units(group.offset.x), units(group.offset.y), clips));
    }

    void operator()(const Drawing::Leave& /*end*/) const { sink("</g>\n"); }
};

}  // namespace

void write_svg(const Drawing& drawing, float pixels_a_metre, const Sink& sink) {
    const glm::vec2 size = drawing.page.size();
    sink("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    sink(fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="{} {} {} {}" font-family="'{}', Garamond, 'Times New Roman', serif" stroke-linecap="round" stroke-linejoin="round">)",
        std::ceil(size.x * pixels_a_metre), std::ceil(size.y * pixels_a_metre),
        units(drawing.page.min.x), units(drawing.page.min.y), units(size.x), units(size.y),
        map_typeface));
    sink("\n<title>" + escaped(drawing.title) + "</title>\n");
    Writer writer{sink};
    for (const auto& item : drawing.items) {
        std::visit(writer, item);
    }
    sink("</svg>\n");
}

}  // namespace undercroft
