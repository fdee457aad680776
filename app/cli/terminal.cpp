#include "app/cli/terminal.hpp"

#include <chrono>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <utility>

#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace gridsweep {
namespace {

volatile std::sig_atomic_t interrupted = 0;
bool shows_progress = false;

void on_interrupt(int signal) {
  interrupted = 1;
  std::signal(signal, SIG_DFL);
}

}  // namespace

void wipe_progress() {
  if (std::exchange(shows_progress, false)) fmt::print(stderr, "\033[K");
}

Monitor terminal_monitor() {
  Monitor monitor;
  std::signal(SIGINT, on_interrupt);
  monitor.cancelled = [] { return interrupted != 0; };
  if (!isatty(2)) return monitor;

  using Clock = std::chrono::steady_clock;
  using namespace std::chrono_literals;
  const Clock::time_point start = Clock::now();
  monitor.wants_preview = [due = start + 500ms]() mutable {
    if (Clock::now() < due) return false;
    due = Clock::now() + 250ms;
    return true;
  };
  monitor.preview = [start](const Solution& so_far) {
    const double error_bound = so_far.error_bound;
    const std::chrono::duration<double> spent = Clock::now() - start;
    const std::string accuracy = std::isfinite(error_bound) ? fmt::format(", within {:.1e}", error_bound) : "";
    shows_progress = true;
    fmt::print(stderr, "\033[Kworking: {:.0f} s{}\r", spent.count(), accuracy);
  };
  return monitor;
}

}  // namespace gridsweep
