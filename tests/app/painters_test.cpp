// The file formats, read back where a reader is at hand.
#include <utility>

#include <gif_lib.h>
#include <gmock/gmock.h>

#include "app/figure/canvas/colour_scale.hpp"
#include "app/figure/pages/table.hpp"
#include "app/figure/text/latex.hpp"

namespace gridsweep::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

Page page_saying(const std::string& text) {
  Page page(paper_theme, 400, 60);
  page.figure.text(text, {10, 30}, {20}, paper_theme.text);
  return page;
}

TEST(Svg, KeepsTextAsEscapedText) {
  EXPECT_THAT(to_svg(page_saying("=a < b & 5% \\ γ")), HasSubstr(">=a &lt; b &amp; 5% \\ γ</text>"));
  EXPECT_THAT(to_svg(page_saying("a\x01z\xff")), HasSubstr(">a z\xef\xbf\xbd</text>"));
}

TEST(Latex, SpellsEverySpecialCharacter) {
  EXPECT_EQ(latex_text("<&%\\#_"), R"($<$\&\%$\backslash$\#\_)");
  EXPECT_EQ(latex_text("γ−1↑é"), R"($\gamma$$-$1$\uparrow$é)");
  EXPECT_EQ(latex_text("{$}\n"), R"($\{${\char36}$\}$\ )");
}

TEST(Tikz, HoldsNothingThatPdflatexLacks) {
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  const std::string known = to_tikz(page_saying("Σ γ ∞ ↗ V₁ ‖ ′ …"));
  EXPECT_TRUE(std::ranges::all_of(known, is_ascii));
  EXPECT_THAT(known, HasSubstr(R"($\Sigma$\ $\gamma$)"));
  const std::string drawn = to_tikz(page_saying("Привет"));
  EXPECT_TRUE(std::ranges::all_of(drawn, is_ascii));
  EXPECT_THAT(drawn, Not(HasSubstr("\\node")));
  EXPECT_THAT(drawn, HasSubstr("-- cycle"));
}

TEST(Csv, KeepsFormulasAsTextAndNumbersAsNumbers) {
  const Table table = {"", {"=1+1", "a,\"b\"", "-x"}, 1, [](std::size_t) {
                         return Table::Row{{"", -0.1}, {"", -std::numeric_limits<double>::infinity()}, {}};
                       }};
  EXPECT_EQ(to_csv(table), "'=1+1,\"a,\"\"b\"\"\",'-x\n-0.1,-inf,\n");
}

TEST(Gif, ReadsBackAsTheFramesThatWentIn) {
  const std::vector<Pixels> frames = {{2, 1, {0x102030, 0xffffff}}, {2, 1, {0x102030, 0xff0000}}};
  const std::string file = to_gif(2, [&](std::size_t index) { return frames[index]; }, 0.5);
  std::string_view rest = file;
  const auto read = [](GifFileType* gif, GifByteType* bytes, int count) {
    auto& source = *static_cast<std::string_view*>(gif->UserData);
    const std::size_t copied = source.copy(reinterpret_cast<char*>(bytes), count);
    source.remove_prefix(copied);
    return static_cast<int>(copied);
  };
  int error = 0;
  GifFileType* gif = DGifOpen(&rest, read, &error);
  ASSERT_NE(gif, nullptr);
  ASSERT_EQ(DGifSlurp(gif), GIF_OK);
  ASSERT_EQ(gif->ImageCount, 2);
  std::vector<std::uint32_t> screen(2);
  for (int index = 0; index < 2; ++index) {
    const SavedImage& image = gif->SavedImages[index];
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, index, &control);
    for (int at = 0; at < 2; ++at) {
      const GifColorType colour = image.ImageDesc.ColorMap->Colors[image.RasterBits[at]];
      if (std::cmp_not_equal(image.RasterBits[at], control.TransparentColor))
        screen[at] = colour.Red * 0x10000U + colour.Green * 0x100U + colour.Blue;
    }
    EXPECT_EQ(screen, frames[index].rows);
    EXPECT_EQ(control.DelayTime, index == 0 ? 50 : 250);
  }
  DGifCloseFile(gif, &error);
}

TEST(Painters, KeepALargeMapSmall) {
  constexpr int side = 1000;
  std::vector<std::uint8_t> shades;
  shades.reserve(side * side);
  for (int index = 0; index < side * side; ++index) shades.push_back((index / side + index % side) / 10);
  Page page(paper_theme, 600, 600);
  page.figure.shapes.emplace_back(
      shape::Heatmap{{side, side, shades}, palette_of(paper_theme), page.box(), page.box()});
  EXPECT_LT(to_svg(page).size(), 500'000U);
  EXPECT_LT(to_pdf({&page, 1}).size(), 500'000U);
  EXPECT_LT(to_tikz(page).size(), 500'000U);
}

}  // namespace
}  // namespace gridsweep::testing
