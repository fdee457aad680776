#include "tests/window/real_user.hpp"

#include <chrono>
#include <csignal>
#include <fstream>
#include <thread>
#include <utility>

#include <X11/XWDFile.h>
#include <arpa/inet.h>
#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/io/text.hpp"

namespace gridsweep::testing {
namespace {

using namespace std::chrono_literals;

/// Generous, since it is only ever used up by a test that fails.
bool eventually(const std::function<bool()>& condition) {
  for (const auto end = std::chrono::steady_clock::now() + 30s; std::chrono::steady_clock::now() < end;
       std::this_thread::sleep_for(10ms))
    if (condition()) return true;
  return false;
}

std::vector<std::string> program_command(const Desktop& desktop, std::vector<std::string> arguments) {
  std::filesystem::remove(desktop.folder.path() / "screen.json");
  arguments.insert(arguments.begin(),
                   {GRIDSWEEP_PROGRAM, "--size", "1280x800", "--transcript", desktop.folder.name_of("screen.json")});
  return arguments;
}

Box box_from(const nlohmann::json& numbers) {
  return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

}  // namespace

Process::Process(const std::vector<std::string>& command, const std::vector<std::string>& settings,
                 const std::string& log)
    : id_(fork()) {
  if (id_ != 0) return;
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  const int file = open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  dup2(file, STDOUT_FILENO);
  dup2(file, STDERR_FILENO);
  std::vector<std::string> words = {"env", "-u", "WAYLAND_DISPLAY", "-u", "DBUS_SESSION_BUS_ADDRESS"};
  words.insert(words.end(), settings.begin(), settings.end());
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  execvp(pointers[0], pointers.data());
  _exit(127);
}

Process::~Process() {
  if (id_ <= 0) return;
  ::kill(id_, SIGTERM);
  wait();
}

int Process::wait() {
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void Process::kill() {
  ::kill(id_, SIGKILL);
  wait();
}

long Process::ticks() const {
  std::ifstream stat("/proc/" + std::to_string(id_) + "/stat");
  const std::vector<std::string> fields{std::istream_iterator<std::string>(stat), {}};
  return std::stol(fields.at(13)) + std::stol(fields.at(14));
}

Desktop::Desktop(const std::string& layout)
    : server_({"sh", "-c",
               R"(exec Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp -noreset -fbdir "$0" 3>"$0/display")",
               folder.path().string()},
              {}, folder.name_of("server.log")) {
  if (!eventually(
          [&] { return std::filesystem::exists(folder.path() / "display") && folder.read("display").ends_with('\n'); }))
    throw std::runtime_error("Xvfb did not start: " + folder.read("server.log"));
  display_ = ":" + std::string(trimmed(folder.read("display")));
  if (Process({"setxkbmap", layout}, settings(), folder.name_of("layout.log")).wait() != 0)
    throw std::runtime_error("setxkbmap failed: " + folder.read("layout.log"));
}

std::vector<std::string> Desktop::settings() const {
  const std::string home = folder.path().string();
  return {"DISPLAY=" + display_, "HOME=" + home, "XDG_DATA_HOME=" + home, "XDG_CONFIG_HOME=" + home};
}

Colour Desktop::colour_at(Point point) const {
  std::ifstream file(folder.path() / "Xvfb_screen0", std::ios::binary);
  XWDFileHeader header{};
  file.read(reinterpret_cast<char*>(&header), sizeof header);
  file.seekg(ntohl(header.header_size) + ntohl(header.ncolors) * sz_XWDColor +
             std::lround(point.y) * ntohl(header.bytes_per_line) + 4 * std::lround(point.x));
  std::uint32_t pixel = 0;
  file.read(reinterpret_cast<char*>(&pixel), sizeof pixel);
  return rgb(pixel);
}

RealUser::RealUser(const Desktop& desktop, std::vector<std::string> arguments)
    : program(program_command(desktop, std::move(arguments)), desktop.settings(),
              desktop.folder.name_of("program.log")),
      desktop_(desktop) {
  if (!RealUser::sees([] { return true; }))
    throw std::runtime_error("no window came: " + desktop.folder.read("program.log"));
  // With no window manager, the window is at the top left and the keys go wherever the mouse is.
  RealUser::move_to({4, 4});
}

bool RealUser::sees(const std::function<bool()>& condition) {
  return eventually([&] {
    if (!std::filesystem::exists(desktop_.folder.path() / "screen.json")) return false;
    const auto frame = nlohmann::json::parse(desktop_.folder.read("screen.json"));
    screen_ = {};
    for (const auto& text : frame["texts"]) screen_.texts.push_back({text["text"], box_from(text["box"])});
    for (const auto& [name, box] : frame["controls"].items()) screen_.controls[name] = box_from(box);
    window = {frame["size"][0], frame["size"][1]};
    return frame["settled"] == true && condition();
  });
}

void RealUser::xdotool(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), XDOTOOL);
  if (Process(arguments, desktop_.settings(), desktop_.folder.name_of("xdotool.log")).wait() != 0)
    throw std::runtime_error("xdotool failed: " + desktop_.folder.read("xdotool.log"));
}

void RealUser::move_to(Point point) {
  xdotool({"mousemove", std::to_string(std::lround(point.x)), std::to_string(std::lround(point.y))});
}

void RealUser::set_button(bool is_down) {
  xdotool({is_down ? "mousedown" : "mouseup", "1"});
}

void RealUser::press(const std::string& key) {
  static const std::map<std::string, std::string> x_names = {
      {"PageDown", "Next"}, {"PageUp", "Prior"}, {"Enter", "Return"}, {"Space", "space"}};
  const std::size_t split = key.rfind('+') + 1;
  const std::string name = key.substr(split);
  xdotool({"key", lower_case(key.substr(0, split)) + (x_names.contains(name) ? x_names.at(name)
                                                      : name.size() == 1     ? lower_case(name)
                                                                             : name)});
}

void RealUser::type(const std::string& text) {
  sees([&] { return screen_.controls.contains("Typing"); });
  xdotool({"type", "--", text});
}

}  // namespace gridsweep::testing
