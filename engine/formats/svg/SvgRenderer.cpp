#include "engine/formats/svg/SvgRenderer.h"

#include <cairo-svg.h>
#include <librsvg/rsvg.h>

#include <memory>
#include <optional>

namespace sw {
namespace {

constexpr double cssDpi = 96;
/// The range of sizes, in pixels, for a page that has only a view box. Within this range, one unit is one pixel.
constexpr double leastPageSide = 64;
constexpr double mostPageSide = 16'384;
/// The width in pixels of the whole drawing. Cairo rounds to 1/256 of a pixel, so this keeps seven digits.
constexpr double fineSide = 65'536;
/// The width for a drawing with text, since FreeType cannot make letters of more than 65,535 pixels.
constexpr double sideWithText = 4'096;
/// librsvg rasterises each mask at the size of the page. With few masks, the page has the side `finestMaskSide`. With
/// many, it shrinks so that all masks together have the pixels of a square of side `totalMaskSide`.
constexpr double finestMaskSide = 1'024;
constexpr double totalMaskSide = 4'096;

template <class T, auto release>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(release), release>>;

/// librsvg measures a drawing at the drawing's own size, whatever the viewport, so it must be drawn at that size too.
std::optional<Vec> pageSizeOf(RsvgHandle *handle)
{
    Vec size(0, 0);
    if (!rsvg_handle_get_intrinsic_size_in_pixels(handle, &size.x, &size.y)) {
        gboolean hasViewBox = FALSE;
        RsvgRectangle viewBox{};
        rsvg_handle_get_intrinsic_dimensions(handle, nullptr, nullptr, nullptr, nullptr, &hasViewBox, &viewBox);
        if (!hasViewBox)
            return {};
        const double side = std::max(viewBox.width, viewBox.height);
        size = Vec(viewBox.width, viewBox.height) / side * std::clamp(side, leastPageSide, mostPageSide);
    }
    return size.x > 0 && size.y > 0 && std::isfinite(size.x + size.y) ? std::optional(size) : std::nullopt;
}

cairo_status_t append(void *bytes, const unsigned char *data, unsigned length)
{
    static_cast<QByteArray *>(bytes)->append(reinterpret_cast<const char *>(data), length);
    return CAIRO_STATUS_SUCCESS;
}

struct LoadedSvg {
    std::shared_ptr<RsvgHandle> handle;
    std::optional<Vec> statedPage;
    Box ink; ///< The bounds of all that is drawn, including what lies off the page.
    Box geometry; ///< The same bounds without the width of strokes.

    bool isCutByPage() const { return statedPage && ink.touches({{0, 0}, *statedPage}); }
    Vec page() const { return statedPage.value_or(Vec(usualPageSide)); }
};

std::optional<LoadedSvg> loadSvg(const QByteArray &xml, GError **error)
{
    // Without a base URL, librsvg opens no files. It is loaded as unlimited, since its own limit on an attribute's
    // length is lower than ours.
    const Owned<GInputStream, g_object_unref> stream(
        g_memory_input_stream_new_from_data(xml.constData(), static_cast<gssize>(xml.size()), nullptr));
    RsvgHandle *handle =
        rsvg_handle_new_from_stream_sync(stream.get(), nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, error);
    if (!handle)
        return {};
    rsvg_handle_set_dpi(handle, cssDpi);
    LoadedSvg svg{{handle, g_object_unref}, pageSizeOf(handle)};
    const RsvgRectangle viewport{0, 0, svg.page().x, svg.page().y};
    RsvgRectangle ink{};
    RsvgRectangle geometry{};
    if (!rsvg_handle_get_geometry_for_layer(handle, nullptr, &viewport, &ink, &geometry, error))
        return {};
    const auto boxOf = [](const RsvgRectangle &r) { return Box{{r.x, r.y}, {r.x + r.width, r.y + r.height}}; };
    svg.ink = svg.geometry = boxOf(geometry);
    if (ink.width > 0)
        svg.ink.add(boxOf(ink));
    return svg;
}

/// Cairo's measurements are rounded, so the square has a margin.
Box squareRound(const Box &box)
{
    const double reach = std::max(box.size().x, box.size().y) * 0.51 + 1.0 / 64;
    return {box.centre() - reach, box.centre() + reach};
}

/// Draws the square `area` of the page over a surface of the given side. librsvg takes the page to be `zoom` times
/// its size.
void drawOn(cairo_surface_t *surface, double side, const LoadedSvg &svg, const Box &area, double zoom, GError **error)
{
    // Scale the surface and not the context, since Pango applies a context's scale twice to a font's size.
    const double scale = side / area.size().x / zoom;
    cairo_surface_set_device_scale(surface, scale, scale);
    const Owned<cairo_t, cairo_destroy> context(cairo_create(surface));
    // Cairo tracks the union of all that it writes, which takes quadratic time. Painting the whole surface first keeps
    // that union a single rectangle.
    const bool writesPaths = cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_SVG;
    if (writesPaths)
        cairo_paint(context.get());
    cairo_translate(context.get(), -area.min.x * zoom, -area.min.y * zoom);
    cairo_scale(context.get(), zoom, zoom);
    // Paths are clipped to the page later, since Cairo would write this clip again for each path.
    if (!writesPaths && svg.isCutByPage()) {
        cairo_rectangle(context.get(), 0, 0, svg.page().x, svg.page().y);
        cairo_clip(context.get());
    }
    const RsvgRectangle viewport{0, 0, svg.page().x, svg.page().y};
    rsvg_handle_render_document(svg.handle.get(), context.get(), &viewport, error);
    cairo_surface_finish(surface);
}

QImage paintArea(const LoadedSvg &svg, const Box &area, double zoom, int side)
{
    const QByteArray undashed = "* { stroke-dasharray: none !important }";
    rsvg_handle_set_stylesheet(svg.handle.get(), reinterpret_cast<const guint8 *>(undashed.constData()),
                               static_cast<gsize>(undashed.size()), nullptr);
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
        image.bits(), CAIRO_FORMAT_ARGB32, side, side, static_cast<int>(image.bytesPerLine())));
    drawOn(surface.get(), side, svg, area, zoom, nullptr);
    return image;
}

RenderedSvg render(const FilteredSvg &filtered, GError **error)
{
    const std::optional<LoadedSvg> svg = loadSvg(filtered.xml, error);
    if (!svg || !std::isnormal(length(svg->ink.size())))
        return {};
    const Box page{{0, 0}, svg->page()};
    const bool isCut = svg->isCutByPage();
    const Box view = squareRound(isCut ? page.intersected(svg->ink) : svg->ink);
    // Cairo's coordinates overflow far from its surface, so the surface also covers what lies off the page.
    const Box all = squareRound(svg->ink);
    const double side = filtered.xml.contains("<text") ? sideWithText : fineSide;
    const auto onSurface = [&](const Box &box) {
        return Box{(box.min - all.min) / all.size() * side, (box.max - all.min) / all.size() * side};
    };
    double zoom = 1;
    if (filtered.masks > 0)
        zoom = std::min(finestMaskSide, totalMaskSide / std::sqrt(filtered.masks)) / std::max(page.max.x, page.max.y);

    RenderedSvg rendered{.page = onSurface(page), .isCutByPage = isCut, .view = onSurface(view)};
    rendered.paintView = [svg, view, zoom](int pixels) { return paintArea(*svg, view, zoom, pixels); };
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_svg_surface_create_for_stream(append, &rendered.xml, side, side));
    // Cairo rasterises whatever it cannot write as paths. On so large a surface, that must be at a low resolution.
    cairo_surface_set_fallback_resolution(surface.get(), 0.1, 0.1);
    drawOn(surface.get(), side, *svg, all, zoom, error);
    return rendered;
}

} // namespace

RenderedSvg renderSvg(const FilteredSvg &svg, Problems &problems)
{
    GError *error = nullptr;
    RenderedSvg rendered = render(svg, &error);
    if (const Owned<GError, g_error_free> failure{error})
        problems.push_back({problem::unreadable, {}, {QByteArray(failure->message).trimmed().toStdString()}});
    return rendered;
}

Box measureSvg(const QByteArray &xml)
{
    const std::optional<LoadedSvg> svg = loadSvg(xml, nullptr);
    return svg ? svg->geometry : Box{{0, 0}, {0, 0}};
}

} // namespace sw
