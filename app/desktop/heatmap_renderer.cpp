#include "app/desktop/heatmap_renderer.hpp"

#include <stdexcept>
#include <utility>

#include <glad/glad.h>

#include "app/assets/embedded.hpp"
#include "app/ui/imgui_types.hpp"

namespace gridsweep {
namespace {

unsigned link_program() {
  const GLuint program = glCreateProgram();
  for (const auto& [type, file] :
       {std::pair(GL_VERTEX_SHADER, "heatmap.vert"), std::pair(GL_FRAGMENT_SHADER, "heatmap.frag")}) {
    const GLuint shader = glCreateShader(type);
    const std::string_view source = embedded(file);
    const char* text = source.data();
    const auto length = static_cast<GLint>(source.size());
    glShaderSource(shader, 1, &text, &length);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program);
  GLint is_linked = 0;
  glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
  if (is_linked) return program;
  std::array<char, 1024> log{};
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  throw std::runtime_error(std::string("The graphics driver refused the shader; updating it should help. It said: ") +
                           log.data());
}

unsigned new_texture() {
  GLuint name = 0;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  return name;
}

}  // namespace

HeatmapRenderer::HeatmapRenderer() : program_(link_program()), palette_(new_texture()) {}

void HeatmapRenderer::begin_frame() {
  calls_.clear();
  std::erase_if(textures_, [](Texture& texture) {
    if (std::exchange(texture.is_used, false)) return false;
    glDeleteTextures(1, &texture.name);
    return true;
  });
}

unsigned HeatmapRenderer::texture_for(const Shades& shades) {
  for (Texture& texture : textures_) {
    if (&texture.shades.entries() != &shades.entries()) continue;
    texture.is_used = true;
    return texture.name;
  }
  textures_.push_back({shades, new_texture()});
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8UI, shades.columns(), shades.rows(), 0, GL_RED_INTEGER, GL_UNSIGNED_BYTE,
               shades.entries().data());
  return textures_.back().name;
}

void HeatmapRenderer::paint(ImDrawList& list, const shape::Heatmap& heatmap) {
  calls_.push_back({this, heatmap, texture_for(heatmap.shades)});
  list.AddCallback(
      [](const ImDrawList*, const ImDrawCmd* command) {
        const Call& call = *static_cast<const Call*>(command->UserCallbackData);
        call.renderer->draw(call, *command);
      },
      &calls_.back());
  list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);  // NOLINT(performance-no-int-to-ptr): ImGui's own marker
}

void HeatmapRenderer::draw(const Call& call, const ImDrawCmd& command) const {
  const shape::Heatmap& heatmap = call.heatmap;
  const ImDrawData& frame = *ImGui::GetDrawData();
  const double scale = frame.FramebufferScale.x;
  const double height = frame.DisplaySize.y * scale;
  const Box area = heatmap.visible.within(
      from_imgui({command.ClipRect.x, command.ClipRect.y}, {command.ClipRect.z, command.ClipRect.w}));
  const auto pixel = [scale](double position) { return static_cast<GLint>(std::lround(position * scale)); };
  glScissor(pixel(area.x), static_cast<GLint>(height) - pixel(area.bottom()), pixel(area.right()) - pixel(area.x),
            pixel(area.bottom()) - pixel(area.y));

  const Point size = {heatmap.box.width / heatmap.shades.columns(), heatmap.box.height / heatmap.shades.rows()};
  if (size.x <= 0 || size.y <= 0) return;
  const Point first = {std::floor((area.x - heatmap.box.x) / size.x), std::floor((area.y - heatmap.box.y) / size.y)};
  const auto uniform = [this](const char* name) { return glGetUniformLocation(program_, name); };
  glUseProgram(program_);
  glUniform2i(uniform("first_cell"), static_cast<GLint>(first.x), static_cast<GLint>(first.y));
  glUniform2f(uniform("first_corner"), static_cast<float>((heatmap.box.x + first.x * size.x) * scale),
              static_cast<float>(height - (heatmap.box.y + first.y * size.y) * scale));
  glUniform2f(uniform("cell_size"), static_cast<float>(size.x * scale), static_cast<float>(size.y * scale));
  glUniform1f(uniform("gap"), static_cast<float>(heatmap.gap * scale));
  glUniform1f(uniform("radius"), static_cast<float>(heatmap.radius * scale));
  glUniform1i(uniform("shades"), 1);
  glUniform1i(uniform("palette"), 2);

  glActiveTexture(GL_TEXTURE1);
  glBindTexture(GL_TEXTURE_2D, call.texture);
  glActiveTexture(GL_TEXTURE2);
  glBindTexture(GL_TEXTURE_2D, palette_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, static_cast<GLsizei>(heatmap.palette->size()), 1, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, heatmap.palette->data());
  glActiveTexture(GL_TEXTURE0);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace gridsweep
