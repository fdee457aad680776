#include "app/cli/output.hpp"

#include <sstream>

#include "app/cli/terminal.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {

void OutputOptions::add_to(Flags& flags) {
  flags.push_back({"--format", "NAME", listed(formats_),
                   [this](const std::string& text) { format_ = formats_[one_of(text, formats_)]; }});
  flags.push_back(
      {"--output", "FILE", "Write to this file", [this](const std::string& text) { file_ = path_from_utf8(text); }});
}

std::string_view OutputOptions::format() const {
  if (!format_.empty()) return format_;
  for (const std::string_view format : formats_)
    if (lower_case(to_utf8(file_.extension())) == "." + std::string(format)) return format;
  return formats_.front();
}

void OutputOptions::deliver(std::ostream& out, const std::function<void(std::ostream&)>& write) const {
  wipe_progress();
  if (file_.empty()) {
    write(out);
    return;
  }
  std::ostringstream buffer;
  write(buffer);
  write_file(file_, std::move(buffer).str());
}

}  // namespace gridsweep
