// Writes animations as GIF. Each frame holds only the pixels that changed, in up to 255 colours of its own.
#include <stdexcept>
#include <unordered_map>

#include <gif_lib.h>

#include "app/figure/pages/page.hpp"

namespace gridsweep {
namespace {

constexpr int transparent = 255;
constexpr double seconds_at_the_end = 2.5;

void check(bool is_done) {
  if (!is_done) throw std::runtime_error("the animation could not be made");
}

int squared_distance(Colour a, Colour b) {
  const auto square = [](int difference) { return difference * difference; };
  return square(a.red - b.red) + square(a.green - b.green) + square(a.blue - b.blue);
}

/// Takes the commonest colours first, so that flat areas stay exact, and skips those near one that it has.
std::vector<Colour> palette_for(const std::unordered_map<std::uint32_t, int>& counts) {
  std::vector<std::pair<int, std::uint32_t>> ranked;
  ranked.reserve(counts.size());
  for (const auto& [pixel, count] : counts) ranked.emplace_back(-count, pixel);
  std::ranges::sort(ranked);
  for (int spacing = 12;; spacing += spacing / 2) {
    std::vector<Colour> palette;
    for (const auto& [count, pixel] : ranked) {
      const Colour colour = rgb(pixel);
      const auto is_near = [&](Colour other) { return squared_distance(colour, other) < spacing; };
      if (palette.size() <= transparent && std::ranges::none_of(palette, is_near)) palette.push_back(colour);
    }
    if (palette.size() <= transparent) return palette;
  }
}

void put_frame(GifFileType* gif, const Pixels& pixels, const Pixels& before, double seconds) {
  const auto is_new = [&](std::size_t at) { return before.rows.empty() || before.rows[at] != pixels.rows[at]; };
  std::unordered_map<std::uint32_t, int> counts;
  for (std::size_t at = 0; at < pixels.rows.size(); ++at)
    if (is_new(at)) ++counts[pixels.rows[at]];
  const std::vector<Colour> palette = palette_for(counts);

  std::unordered_map<std::uint32_t, GifPixelType> nearest;
  for (const auto& [pixel, count] : counts) {
    const Colour colour = rgb(pixel);
    const auto distance = [&](Colour own) { return squared_distance(colour, own); };
    nearest[pixel] = std::ranges::min_element(palette, {}, distance) - palette.begin();
  }
  std::vector<GifPixelType> indices(pixels.rows.size(), transparent);
  for (std::size_t at = 0; at < indices.size(); ++at)
    if (is_new(at)) indices[at] = nearest[pixels.rows[at]];

  std::array<GifColorType, 256> colours{};
  std::ranges::transform(palette, colours.begin(), [](Colour c) { return GifColorType{c.red, c.green, c.blue}; });
  const ColorMapObject map = {.ColorCount = 256, .BitsPerPixel = 8, .Colors = colours.data()};
  const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                        .DelayTime = static_cast<int>(std::lround(100 * seconds)),
                                        .TransparentColor = transparent};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  check(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) &&
        EGifPutImageDesc(gif, 0, 0, pixels.width, pixels.height, false, &map) &&
        EGifPutLine(gif, indices.data(), static_cast<int>(indices.size())));
}

int append(GifFileType* gif, const GifByteType* bytes, int count) {
  static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
  return count;
}

void put_header(GifFileType* gif, const Pixels& first) {
  constexpr std::string_view looping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever = {1, 0, 0};
  EGifSetGifVersion(gif, true);
  check(EGifPutScreenDesc(gif, first.width, first.height, 8, 0, nullptr) &&
        EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
        EGifPutExtensionBlock(gif, looping.size(), looping.data()) &&
        EGifPutExtensionBlock(gif, for_ever.size(), for_ever.data()) && EGifPutExtensionTrailer(gif));
}

}  // namespace

std::string to_gif(std::size_t count, const std::function<Pixels(std::size_t)>& frame, double seconds_per_frame) {
  std::string file;
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(EGifOpen(&file, append, nullptr),
                                                           [](GifFileType* open) { EGifCloseFile(open, nullptr); });
  check(gif != nullptr);
  Pixels before;
  for (std::size_t index = 0; index < count; ++index) {
    Pixels pixels = frame(index);
    if (index == 0) put_header(gif.get(), pixels);
    check(index == 0 || (pixels.width == before.width && pixels.height == before.height));
    put_frame(gif.get(), pixels, before, index + 1 == count ? seconds_at_the_end : seconds_per_frame);
    before = std::move(pixels);
  }
  gif.reset();
  return file;
}

}  // namespace gridsweep
