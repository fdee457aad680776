#include "app/document/files/recovery_file.hpp"

#include <algorithm>
#include <cerrno>
#include <random>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/io/text.hpp"
#include "core/io/text_file.hpp"
#include "core/io/world_file.hpp"

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace gridsweep {
namespace {

namespace fs = std::filesystem;

fs::path lock_path(fs::path path) {
  return path.replace_extension(".lock");
}

/// An open file that stands for the lock, or −1. Child processes, such as a file dialog, do not inherit it.
int take_lock(const fs::path& path) {
#ifdef _WIN32
  int file = -1;
  _wsopen_s(&file, lock_path(path).c_str(), _O_CREAT | _O_RDWR | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE);
  return file;
#else
  const int file = open(lock_path(path).c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
  // A file system that has no locks is no reason to go without recovery.
  if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return file;
  close(file);
  return -1;
#endif
}

}  // namespace

RecoveryFile::~RecoveryFile() {
  unlock();
}

void RecoveryFile::unlock() {
  if (lock_ < 0) return;
#ifdef _WIN32
  _close(std::exchange(lock_, -1));
#else
  close(std::exchange(lock_, -1));
#endif
  std::error_code ignored;
  if (!fs::exists(path_, ignored)) fs::remove(lock_path(path_), ignored);
}

std::shared_ptr<RecoveryFile> RecoveryFile::create(const fs::path& folder) {
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  std::random_device random;
  const fs::path path = folder / fmt::format("{:08x}{:08x}.json", random(), random());
  const int lock = take_lock(path);
  if (lock < 0) fail({to_utf8(folder)}, "cannot be written");
  return std::make_shared<RecoveryFile>(path, lock);
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::claim_abandoned(const fs::path& folder) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  std::error_code no_folder;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder))
    if (entry.path().extension() == ".json") found.emplace_back(stamp_of(entry.path()).time, entry.path());
  std::ranges::sort(found);

  std::vector<std::shared_ptr<RecoveryFile>> claimed;
  for (const auto& [time, path] : found) {
    const int lock = take_lock(path);
    if (lock < 0) continue;
    auto file = std::make_shared<RecoveryFile>(path, lock);
    if (fs::exists(path)) claimed.push_back(std::move(file));
  }
  return claimed;
}

void RecoveryFile::write(const std::vector<UnsavedDraft>& drafts) const {
  nlohmann::json list = nlohmann::json::array();
  for (const UnsavedDraft& draft : drafts) {
    const Origin& origin = draft.origin;
    list.push_back({{"kind", draft.kind},
                    {"name", draft.name},
                    {"file", to_utf8(origin.file)},
                    {"file_time", static_cast<std::int64_t>(origin.stamp.time.time_since_epoch().count())},
                    {"file_size", origin.stamp.size},
                    {"is_imported", origin.is_imported},
                    {"text", draft.world ? format_world(*draft.world, origin.comments, draft.policies) : draft.text}});
  }
  write_file(path_, list.dump(1, ' ', false, nlohmann::json::error_handler_t::replace));
}

std::vector<UnsavedDraft> RecoveryFile::read() const {
  try {
    std::vector<UnsavedDraft> drafts;
    for (const nlohmann::json& entry : nlohmann::json::parse(read_text_file(path_))) {
      const auto text_of = [&](const char* key) { return entry.at(key).get<std::string>(); };
      const fs::file_time_type time(fs::file_time_type::duration(entry.at("file_time").get<std::int64_t>()));
      UnsavedDraft& draft =
          drafts.emplace_back(UnsavedDraft{text_of("kind"),
                                           text_of("name"),
                                           {.file = path_from_utf8(text_of("file")),
                                            .stamp = {time, entry.at("file_size").get<std::uintmax_t>()},
                                            .is_imported = entry.at("is_imported").get<bool>()}});
      if (draft.kind.empty()) {
        WorldFile file = parse_world_file(text_of("text"), draft.name);
        draft.world = std::move(file.world);
        draft.policies = std::move(file.policies);
        draft.origin.comments = std::move(file.comments);
      } else {
        draft.text = text_of("text");
      }
    }
    return drafts;
  } catch (const nlohmann::json::exception&) {
    fail({to_utf8(path_)}, "the file is damaged");
  }
}

void RecoveryFile::erase() {
  std::error_code ignored;
  fs::remove(path_, ignored);
  unlock();
}

fs::path RecoveryFile::put_away() {
  fs::path kept = fs::path(path_).replace_extension(".unreadable");
  std::error_code ignored;
  fs::rename(path_, kept, ignored);
  unlock();
  return kept;
}

}  // namespace gridsweep
