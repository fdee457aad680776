#include <algorithm>
#include <cmath>
#include <queue>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "core/io/number.hpp"
#include "core/io/toml_text.hpp"
#include "core/io/world_blocks.hpp"
#include "core/io/world_file.hpp"
#include "core/model/validate.hpp"

namespace gridsweep {
namespace {

struct Section {
  std::string_view where;
  std::vector<std::string_view> keys;
};

const Section top_keys{"at the top of the file, before any [section]",
                       {"format", "title", "source", "description", "gamma", "map", "policy", "policy_2", "policy_3",
                        "policy_4", "moves", "reward", "cell", "display"}};
const Section move_keys{"under [moves]", {"slip", "slip_to", "diagonal", "stay", "wind", "gusts"}};
const Section slip_keys{"in slip_to", {"left", "right", "back", "stay"}};
const Section reward_keys{"under [reward]", {"on_leave", "on_enter", "on_bump", "extra_on_leave", "extra_on_enter"}};
const Section cell_keys{"under a [cell.X]", {"name", "terminal", "on_leave", "on_enter", "jump", "redirect"}};
const Section display_keys{"under [display]", {"decimals", "notation", "labels"}};

/// What the courses call the same things.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> synonyms = {{{"discount", "gamma"},
                                                                                    {"noise", "slip"},
                                                                                    {"grid", "map"},
                                                                                    {"living_reward", "on_leave"},
                                                                                    {"livingreward", "on_leave"},
                                                                                    {"step", "on_leave"},
                                                                                    {"exit", "terminal"}}};

std::string advice_on(std::string_view key, const Section& here) {
  std::string meant = lower_case(key);
  for (const auto& [word, ours] : synonyms)
    if (meant == word) meant = ours;
  if (meant == "reward") return "write on_leave or on_enter, which say when the reward is paid";
  if (std::ranges::count(here.keys, meant) == 0) {
    for (const Section* home : {&top_keys, &move_keys, &reward_keys, &cell_keys, &display_keys})
      if (std::ranges::count(home->keys, meant) > 0) return fmt::format("{} belongs {}", meant, home->where);
  }
  return suggestion(meant, here.keys);
}

class WorldReader {
 public:
  WorldReader(std::string_view text, std::string_view name) : name_(name), outline_(outline_of(text, name)) {
    try {
      root_ = toml::parse(outline_.toml);
    } catch (const toml::parse_error& error) {
      fail(place(error.source()),
           fmt::format("{}; a line is key = value or [section], with text, fractions and signs such as [cell.\"+\"] in "
                       "quotes, and true and false in lower case",
                       error.description()));
    }
  }

  WorldFile read() const {
    WorldFile file = {read_world(), tie_comments(key_lines(), toml_comments(outline_.toml))};
    for (const std::string_view key : policy_keys) {
      if (const toml::node* node = root_.get(key))
        file.policies.push_back(std::make_shared<const Policy>(
            parse_policy(block(*node, key).text, Model(file.world), fmt::format("the {} in {}", key, name_))));
    }
    return file;
  }

 private:
  World read_world() const {
    check_format();
    check_keys(root_, top_keys);
    World world;
    get(root_, "title", world.title);
    get(root_, "source", world.source);
    get(root_, "description", world.description);
    get(root_, "gamma", world.gamma);
    if (const auto* moves = section(root_, "moves", &move_keys)) read_moves(*moves, world.moves);
    if (const auto* reward = section(root_, "reward", &reward_keys)) read_rewards(*reward, world.reward);
    if (const auto* cells = section(root_, "cell", nullptr)) read_kinds(*cells, world.kinds);
    if (const auto* display = section(root_, "display", &display_keys)) read_display(*display, world.display);
    const toml::node* map = root_.get("map");
    if (!map) fail({name_}, "there is no map; add one above any [section], with its rows between map = ''' and '''");
    world.map = read_map(block(*map, "map"), world.kinds);
    if (const auto problem = first_problem(world)) fail(place(problem->key), problem->message);
    return world;
  }

  std::vector<KeyLines> key_lines() const {
    // A line such as [cell.G] or reward.on_leave = 1 names several keys. The innermost comes last, and so it stays.
    std::map<std::size_t, KeyLines> by_line;
    std::queue<std::pair<KeyPath, const toml::table*>> tables;
    for (tables.emplace(KeyPath(), &root_); !tables.empty(); tables.pop()) {
      for (const auto& [key, node] : *tables.front().second) {
        KeyPath path = tables.front().first;
        path.emplace_back(key.str());
        const bool is_section = node.is_table() && !node.as_table()->is_inline();
        const std::size_t first = node.source().begin.line;
        by_line[first] = {path, first, is_section ? first : node.source().end.line};
        if (is_section) tables.emplace(std::move(path), node.as_table());
      }
    }
    std::vector<KeyLines> keys;
    for (auto& [line, lines] : by_line) keys.push_back(std::move(lines));
    return keys;
  }

  Place place(const toml::source_region& region) const { return {name_, region.begin.line, region.begin.column}; }

  Place place(const std::vector<std::string>& key) const {
    toml::node_view<const toml::node> view(root_);
    for (const std::string& part : key)
      if (view[part]) view = view[part];
    return place(view.node()->source());
  }

  [[noreturn]] void expected(const toml::node& node, std::string_view key, std::string_view what) const {
    fail(place(node.source()), fmt::format("{} must be {}", key, what));
  }

  // Comes first, because a newer file may well have keys that this version does not know.
  void check_format() const {
    int format = world_file_format;
    get(root_, "format", format);
    if (format > world_file_format) {
      fail(place({"format"}), fmt::format("this file has format {}, from a newer Gridsweep; this version reads format "
                                          "{}, so update it to open the file",
                                          format, world_file_format));
    }
    if (format < 1) fail(place({"format"}), fmt::format("there is no format {}; write format = 1", format));
  }

  void check_keys(const toml::table& table, const Section& section) const {
    for (const auto& [key, value] : table) {
      if (std::ranges::count(section.keys, key.str()) == 0)
        fail(place(key.source()),
             fmt::format("unknown key {}; {}", in_quotes(key.str()), advice_on(key.str(), section)));
    }
  }

  const toml::table* section(const toml::table& parent, std::string_view key, const Section* keys) const {
    const toml::node* node = parent.get(key);
    if (!node) return nullptr;
    if (!node->is_table()) {
      expected(*node, in_quotes(key),
               keys == &slip_keys ? "weights, such as { left = 1, right = 1 }"
                                  : "a section, such as [moves] or [cell.G], with its keys below");
    }
    if (keys) check_keys(*node->as_table(), *keys);
    return node->as_table();
  }

  Block block(const toml::node& node, std::string_view key) const {
    if (!node.is_string()) expected(node, key, "rows of text between ''' and '''");
    const std::size_t line = node.source().begin.line;
    if (const auto lifted = outline_.blocks.find(line); lifted != outline_.blocks.end()) return lifted->second;
    // TOML drops the line break that follows the opening quotes.
    const std::string& text = node.as_string()->get();
    const std::size_t breaks = std::ranges::count(text, '\n');
    return {text, {name_, node.source().end.line - line > breaks ? line + 1 : line}};
  }

  /// Leaves `value` as it is where the table has no such key.
  template <class T>
  void get(const toml::table& table, std::string_view key, T& value) const {
    if (const toml::node* node = table.get(key)) convert(*node, key, value);
  }

  void convert(const toml::node& node, std::string_view key, std::string& value) const {
    if (!node.is_string()) expected(node, key, "text in quotes");
    value = node.as_string()->get();
  }

  void convert(const toml::node& node, std::string_view key, bool& value) const {
    if (!node.is_boolean()) expected(node, key, "true or false, without quotes");
    value = node.as_boolean()->get();
  }

  void convert(const toml::node& node, std::string_view key, double& value) const {
    std::optional<double> number;
    if (const auto* whole = node.as_integer()) number = static_cast<double>(whole->get());
    if (const auto* real = node.as_floating_point()) number = real->get();
    if (const auto* text = node.as_string()) number = parse_number(text->get());
    if (!number || !std::isfinite(*number)) expected(node, key, "a finite number, such as 0.5 or \"2/3\"");
    value = *number;
  }

  void convert(const toml::node& node, std::string_view key, int& value) const {
    const double number = node.is_string()   ? parse_number(node.as_string()->get()).value_or(0.5)
                          : node.is_number() ? node.value_or(0.5)
                                             : 0.5;
    if (number != std::round(number) || std::abs(number) > 1e9) expected(node, key, "written in small whole numbers");
    value = static_cast<int>(number);
  }

  void convert(const toml::node& node, std::string_view key, Cell& value) const {
    const toml::array* pair = node.as_array();
    if (!pair || pair->size() != 2)
      expected(node, key,
               key == "jump" ? "a list of [row, column], such as [[4, 1]]" : "[row, column], such as [3, 0]");
    convert((*pair)[0], key, value.row);
    convert((*pair)[1], key, value.column);
  }

  void convert(const toml::node& node, std::string_view key, Grid<double>& value) const {
    value = read_reward_table(block(node, key));
  }

  template <class T>
  void convert(const toml::node& node, std::string_view key, std::optional<T>& value) const {
    convert(node, key, value.emplace());
  }

  template <class T>
  void convert(const toml::node& node, std::string_view key, std::vector<T>& values) const {
    if (!node.is_array()) expected(node, key, "a list in square brackets");
    if (key == "jump" && node.as_array()->empty()) expected(node, key, "a list of at least one [row, column]");
    for (const toml::node& entry : *node.as_array()) convert(entry, key, values.emplace_back());
  }

  template <class Enum>
  void choose(const toml::table& table, std::string_view key, std::span<const std::string_view> words,
              Enum& value) const {
    std::string word(words[static_cast<std::size_t>(value)]);
    get(table, key, word);
    const auto found = std::ranges::find(words, word);
    if (found == words.end())
      fail(place(table.get(key)->source()),
           fmt::format("{} cannot be {}; {}", key, in_quotes(word), suggestion(word, words)));
    value = static_cast<Enum>(found - words.begin());
  }

  void read_moves(const toml::table& table, Moves& moves) const {
    get(table, "slip", moves.slip);
    if (const auto* weights = section(table, "slip_to", &slip_keys)) {
      moves.slip_to = {0, 0, 0, 0};
      get(*weights, "left", moves.slip_to.left);
      get(*weights, "right", moves.slip_to.right);
      get(*weights, "back", moves.slip_to.back);
      get(*weights, "stay", moves.slip_to.stay);
    }
    get(table, "diagonal", moves.diagonal);
    get(table, "stay", moves.stay);
    get(table, "wind", moves.wind);
    get(table, "gusts", moves.gusts);
  }

  void read_rewards(const toml::table& table, Rewards& reward) const {
    get(table, "on_leave", reward.on_leave);
    get(table, "on_enter", reward.on_enter);
    get(table, "on_bump", reward.on_bump);
    get(table, "extra_on_leave", reward.extra_on_leave);
    get(table, "extra_on_enter", reward.extra_on_enter);
  }

  void read_kinds(const toml::table& cells, std::vector<CellKind>& kinds) const {
    // The parser sorts keys, but sliders and palettes follow the author's order.
    std::vector<const toml::key*> symbols;
    for (const auto& [symbol, value] : cells) symbols.push_back(&symbol);
    std::ranges::sort(symbols, [](const auto* a, const auto* b) { return a->source().begin < b->source().begin; });

    for (const toml::key* key : symbols) {
      const std::string_view symbol = key->str();
      if (symbol == "#") fail(place(key->source()), "# is always a plain wall; use another character for this cell");
      if (!is_symbol(symbol)) {
        fail(place(key->source()), fmt::format("{} is not one visible character; name the section after the map's "
                                               "symbol, as in [cell.G]",
                                               in_quotes(symbol)));
      }
      const toml::table& table = *section(cells, symbol, &cell_keys);
      CellKind& kind = symbol == "." ? kinds[floor_kind] : symbol == "S" ? kinds[start_kind] : kinds.emplace_back();
      kind.symbol = symbol;
      get(table, "name", kind.name);
      get(table, "terminal", kind.terminal);
      get(table, "on_leave", kind.on_leave);
      get(table, "on_enter", kind.on_enter);
      get(table, "jump", kind.jump);
      get(table, "redirect", kind.redirect);
    }
  }

  void read_display(const toml::table& table, Display& display) const {
    get(table, "decimals", display.decimals);
    choose(table, "notation", notation_keys, display.notation);
    choose(table, "labels", label_keys, display.labels);
  }

  std::string_view name_;
  Outline outline_;
  toml::table root_;
};

}  // namespace

WorldFile parse_world_file(std::string_view text, std::string_view name) {
  text = unwrapped(text);
  if (text.find('\n') != std::string_view::npos) return WorldReader(text, name).read();
  std::string lines(text);
  std::ranges::replace(lines, '\r', '\n');  // TOML does not know the line ends of old Macs
  return WorldReader(lines, name).read();
}

World parse_world(std::string_view text, std::string_view name) {
  return parse_world_file(text, name).world;
}

}  // namespace gridsweep
