#include "app/export/maps/paint.h"

#include <cairo.h>

#include <algorithm>
#include <cstring>

#include "app/viewer/png.h"
#include "engine/core/encoding.h"

namespace undercroft {
namespace {

constexpr int band_pixels = 16'000'000;

using Paper = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

void unpack(std::uint32_t pixel, std::uint8_t* rgb) {
    for (std::size_t channel = 0; channel < 3; ++channel) {
        rgb[channel] = static_cast<std::uint8_t>(pixel >> (16 - 8 * channel));
    }
}

struct Painter {
    cairo_t* canvas;

    void trace(const std::vector<Polyline>& runs, bool is_closed) const {
        cairo_new_path(canvas);
        for (const Polyline& run : runs) {
            cairo_new_sub_path(canvas);
            for (const glm::vec2 point : run) {
                cairo_line_to(canvas, point.x, point.y);
            }
            if (is_closed) {
                cairo_close_path(canvas);
            }
        }
    }

    void dip(Colour colour, float opacity = 1) const {
        const glm::vec3 shares = colour.shares();
        cairo_set_source_rgba(canvas, shares.r, shares.g, shares.b, opacity);
    }

    void stroke(Colour colour, float width, float opacity = 1, double dash = 0) const {
        dip(colour, opacity);
        cairo_set_line_width(canvas, width);
        cairo_set_dash(canvas, &dash, dash > 0 ? 1 : 0, 0);
        cairo_stroke_preserve(canvas);
    }

    void operator()(const Drawing::Shape& shape) const {
        const Drawing::Style& style = shape.style;
        trace(shape.runs, style.is_closed);
        if (style.fill) {
            dip(*style.fill, style.opacity);
            cairo_fill_preserve(canvas);
        }
        if (style.line) {
            stroke(*style.line, style.width, style.opacity, style.dash);
        }
    }

    void operator()(const Drawing::Label& label) const {
        std::string text = is_utf8(label.text) ? label.text : decode_text(label.text);
        std::replace_if(
            text.begin(), text.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
        cairo_select_font_face(
            canvas, label.face == Drawing::Label::Face::figures ? figure_typeface : map_typeface,
            label.face == Drawing::Label::Face::italic ? CAIRO_FONT_SLANT_ITALIC
                                                       : CAIRO_FONT_SLANT_NORMAL,
            label.face == Drawing::Label::Face::bold || label.face == Drawing::Label::Face::figures
                ? CAIRO_FONT_WEIGHT_BOLD
                : CAIRO_FONT_WEIGHT_NORMAL);
        cairo_set_font_size(canvas, label.size);
        cairo_text_extents_t extents{};
        cairo_text_extents(canvas, text.c_str(), &extents);

        cairo_new_path(canvas);
        cairo_move_to(canvas, label.position.x - (label.is_centred ? extents.x_advance / 2 : 0),
                      label.position.y);
        cairo_text_path(canvas, text.c_str());
        if (label.halo) {
            stroke(*label.halo, label.size * halo_share);
        }
        dip(label.colour);
        cairo_fill(canvas);
    }

    void operator()(const Drawing::Enter& group) const {
        cairo_save(canvas);
        cairo_translate(canvas, group.offset.x, group.offset.y);
        trace(group.clip, true);
        cairo_clip(canvas);
    }

    void operator()(const Drawing::Leave& /*end*/) const { cairo_restore(canvas); }
};

void paint_band(const Drawing& drawing, float pixels_a_metre, int first_row,
                cairo_surface_t* band) {
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> owner(cairo_create(band),
                                                                   cairo_destroy);
    cairo_t* const canvas = owner.get();
    const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> unhinted(
        cairo_font_options_create(), cairo_font_options_destroy);
    cairo_font_options_set_hint_style(unhinted.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(unhinted.get(), CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(canvas, unhinted.get());
    cairo_set_line_cap(canvas, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(canvas, CAIRO_LINE_JOIN_ROUND);

    cairo_translate(canvas, 0, -first_row);
    cairo_scale(canvas, pixels_a_metre, pixels_a_metre);
    cairo_translate(canvas, -drawing.page.min.x, -drawing.page.min.y);
    for (const auto& item : drawing.items) {
        std::visit(Painter{canvas}, item);
    }
    if (cairo_status(canvas) != CAIRO_STATUS_SUCCESS) {
        throw RunError(std::string("Painting the map failed: ") +
                       cairo_status_to_string(cairo_status(canvas)) + ".");
    }
    cairo_surface_flush(band);
}

}  // namespace

void paint_over(Image& picture, const Drawing& drawing) {
    std::vector<std::uint32_t> pixels(picture.rgba.size() / 4);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        pixels[i] =
            picture.rgba[4 * i] << 16 | picture.rgba[4 * i + 1] << 8 | picture.rgba[4 * i + 2];
    }
    const Paper surface(cairo_image_surface_create_for_data(
                            reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_RGB24,
                            picture.width, picture.height, 4 * picture.width),
                        cairo_surface_destroy);
    paint_band(drawing, static_cast<float>(picture.width) / drawing.page.size().x, 0,
               surface.get());
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        unpack(pixels[i], &picture.rgba[4 * i]);
    }
}

void write_painted(const Drawing& drawing, float pixels_a_metre, const std::string& recipe,
                   const Sink& sink, const Progress& progress) {
    const glm::ivec2 size(glm::ceil(drawing.page.size() * pixels_a_metre));
    PngWriter png(sink, size, PngWriter::Format::rgb);
    recipe.empty() ? png.add_mark(output_keyword) : png.add_note(recipe_keyword, recipe);

    const int band_rows = std::min(size.y, band_pixels / size.x);
    const Paper band(cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.x, band_rows),
                     cairo_surface_destroy);
    std::vector<std::uint8_t> row(std::size_t{3} * size.x);
    for (int y = 0; y < size.y; ++y) {
        if (y % band_rows == 0) {
            paint_band(drawing, pixels_a_metre, y, band.get());
        }
        const unsigned char* const pixels =
            cairo_image_surface_get_data(band.get()) +
            std::ptrdiff_t{y % band_rows} * cairo_image_surface_get_stride(band.get());
        for (std::size_t x = 0; x < row.size() / 3; ++x) {
            std::uint32_t pixel = 0;
            std::memcpy(&pixel, pixels + 4 * x, sizeof pixel);
            unpack(pixel, &row[3 * x]);
        }
        png.add_row(row);
        progress("Painting", y + 1, size.y);
    }
}

}  // namespace undercroft
