#include "core/io/world_comments.hpp"

#include <algorithm>

#include "core/io/text.hpp"

namespace gridsweep {
namespace {

using Side = Comment::Side;

/// The text that goes around one key, with its line breaks and spaces.
struct Margins {
  std::string above;
  std::string beside;
  std::string below;
};

std::map<KeyPath, Margins> margins_of(const std::vector<KeyLines>& keys, const Comments& comments) {
  std::map<KeyPath, Margins> margins = {{KeyPath(), Margins()}};
  for (const KeyLines& lines : keys) margins.try_emplace(lines.key);
  for (const Comment& comment : comments) {
    KeyPath key = comment.key;
    while (!margins.contains(key)) key.pop_back();
    const Side side = key == comment.key ? comment.side : key.empty() ? Side::below : Side::above;
    Margins& around = margins[key];
    if (side == Side::beside)
      around.beside += "  " + comment.text;
    else
      (side == Side::above ? around.above : around.below) += comment.text + '\n';
  }
  return margins;
}

}  // namespace

Comments tie_comments(const std::vector<KeyLines>& keys, const std::map<std::size_t, std::string_view>& texts) {
  Comments comments;
  auto next = keys.begin();
  for (auto text = texts.begin(); text != texts.end();) {
    const std::size_t first = text->first;
    next = std::find_if(next, keys.end(), [&](const KeyLines& lines) { return lines.last >= first; });
    if (next != keys.end() && next->first <= first) {
      comments.push_back({next->key, first == next->last ? Side::beside : Side::above, std::string(text->second)});
      ++text;
      continue;
    }

    std::size_t end = first;
    while (texts.contains(end) && (next == keys.end() || end < next->first)) ++end;
    const bool touches_next = next != keys.end() && end == next->first;
    Comment block;
    if (!touches_next && next != keys.begin() && std::prev(next)->last + 1 == first)
      block = {std::prev(next)->key, Side::below};
    else if (next == keys.end())
      block.side = Side::below;
    else if (touches_next || next != keys.begin())
      block.key = next->key;
    for (; text != texts.end() && text->first < end; ++text)
      comments.push_back({block.key, block.side, std::string(text->second)});
  }
  return comments;
}

std::string with_comments(std::string_view file, const std::vector<KeyLines>& keys, const Comments& comments) {
  const std::map<KeyPath, Margins> margins = margins_of(keys, comments);
  const Margins& whole = margins.at(KeyPath());
  // The blank lines are what ties each comment to the same key when the file is read again.
  std::string text = whole.above.empty() ? "" : whole.above + '\n';
  std::size_t line = 1;
  for (const KeyLines& lines : keys) {
    const Margins& around = margins.at(lines.key);
    for (; line <= lines.last; ++line) {
      if (line == lines.first) text += around.above;
      text.append(take_line(file)).append(line == lines.last ? around.beside : "") += '\n';
    }
    if (!around.below.empty()) text += around.below + (file.empty() || file.starts_with('\n') ? "" : "\n");
  }
  if (!whole.below.empty()) text += '\n' + whole.below;
  return text;
}

}  // namespace gridsweep
