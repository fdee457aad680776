// The lesson file. One description of each table's keys serves both reading and writing, so they cannot drift apart.
#include "app/document/files/toml_fields.hpp"
#include "app/document/lessons/lesson.hpp"
#include "app/document/state/presets.hpp"
#include "core/io/policy_file.hpp"
#include "core/io/world_file.hpp"
#include "core/solve/methods.hpp"

namespace gridsweep {
namespace {

using namespace toml_fields;

constexpr int lesson_format = 1;
constexpr double huge = 1e15;

void describe_policy(auto& file, Settings& settings, const World& world) {
  PolicyChoice& policy = settings.policy;
  const PolicyChoice::Source usual = info(settings.method).usual_policy();
  if (std::is_same_v<decltype(file), Reader&>) policy.source = usual;
  file.choice("policy", policy.source, usual, {"random", "optimal", "greedy", "always", "drawn"});
  file.choice("always", policy.action, Action::right, names_in(action_names.entries));
  file.number("epsilon", policy.epsilon, 0.0, 0, 1);
  std::string drawn = policy.table ? format_policy(*policy.table, Model(world)) : "";
  file.field("drawn", drawn);
  if (!drawn.empty())
    policy.table = std::make_shared<const Policy>(parse_policy(drawn, Model(world), "the drawn policy"));
  if (policy.source == PolicyChoice::Source::table && !policy.table)
    file.refuse("policy", "needs the key drawn, with its arrows");
  if (policy.source == PolicyChoice::Source::fixed && !actions_of(world).contains(policy.action))
    file.refuse("always", "is not an action of this world");
}

void describe_learning(auto& file, Lane& lane) {
  std::optional<LearnMethod> method = lane.learning ? std::optional(lane.learning->method) : std::nullopt;
  optional_choice(file, "learner", method, names_in(learn_methods));
  if (!method) return;
  lane.choose(*method);
  const LearnSettings usual;
  LearnSettings learning = lane.learning.value_or(usual);
  file.number("alpha", learning.alpha, usual.alpha, 0, 1);
  file.field("alpha_decays", learning.alpha_decays, usual.alpha_decays);
  file.number("exploration", learning.epsilon, usual.epsilon, 0, 1);
  file.field("exploration_decays", learning.epsilon_decays, usual.epsilon_decays);
  file.number("actor_alpha", learning.actor_alpha, usual.actor_alpha, 0, 1);
  file.number("episodes", lane.episodes, Lane().episodes, 1, most_episodes);
  lane.learning = learning;
}

void describe_lane(auto& file, Lane& lane, const World& world) {
  Settings& settings = lane.settings;
  file.choice("method", settings.method, MethodId::value_iteration, names_in(methods));
  describe_learning(file, lane);
  file.choice("order", settings.order, Order::synchronous, names_in(order_names));
  file.number("start_values", settings.start.value, 0.0, -max_reward, max_reward);
  file.field("random_start", settings.start.random);
  file.number("eval_sweeps", settings.eval_sweeps, 0, 0, 100'000);
  file.number("seed", settings.seed, std::uint64_t{0}, 0, 0x1p53);
  describe_policy(file, settings, world);
  file.number("reward_scale", lane.reward_scale, 1.0, 1e-6, 1e6);
  file.number("reward_shift", lane.reward_shift, 0.0, -max_reward, max_reward);
}

/// The keys "gamma", "on_leave" and so on, and "X.on_leave" for the cells drawn as X.
void describe_parameters(auto& file, World& world, const World& base) {
  constexpr std::array<std::string_view, 5> fields = {"gamma", "slip", "on_leave", "on_enter", "on_bump"};
  const auto describe = [&](Parameter parameter) {
    std::string key(fields[static_cast<std::size_t>(parameter.field)]);
    if (parameter.kind) key = base.kinds[*parameter.kind].symbol + "." + key;
    if (parameter.kind && std::is_same_v<decltype(file), Writer&>) key = toml_string(key);
    const double usual = parameter.get(base);
    // A reward that follows another, as a kind's may follow the world's, has no change of its own.
    const bool follows = parameter.kind ? base.kinds[*parameter.kind] == world.kinds[*parameter.kind]
                                        : parameter.field == Parameter::Field::on_bump && !world.reward.on_bump;
    double value = follows ? usual : parameter.get(world);
    file.number(key, value, usual, parameter.lowest(), parameter.highest());
    if (value != usual) parameter.set(world, value);
  };
  for (std::size_t field = 0; field < fields.size(); ++field) describe({static_cast<Parameter::Field>(field)});
  for (std::size_t kind = 0; kind < base.kinds.size(); ++kind)
    for (const auto field : {Parameter::Field::on_leave, Parameter::Field::on_enter})
      describe({field, static_cast<KindId>(kind)});
}

void describe_position(auto& file, Scene& scene) {
  Position& position = scene.viewpoint.position;
  const std::int64_t length = pass_length_of(Model(scene.study.world));
  std::int64_t sweep = position ? *position / length : -1;
  std::int64_t backup = position.value_or(0) % length;
  file.number("sweep", sweep, std::int64_t{-1}, 0, 1e10);
  file.number("backup", backup, std::int64_t{0}, 0, huge);
  position = sweep < 0 && backup == 0 ? Position() : std::max<std::int64_t>(sweep, 0) * length + backup;
  file.field("by_cell", scene.viewpoint.steps_by_cell);
  file.number("last_step", scene.last_step, std::int64_t{0}, 0, 1e10);
  file.field("ends_at_limit", scene.ends_at_limit);
}

void describe_viewpoint(auto& file, Viewpoint& viewpoint) {
  const Viewpoint usual;
  file.choice("view", viewpoint.view, usual.view, names_in(views()));
  file.choice("arrows", viewpoint.arrows, usual.arrows, names_in(arrow_mode_names));
  file.field("hide_values", viewpoint.veil.values);
  file.field("hide_arrows", viewpoint.veil.arrows);
  std::vector<int> cell =
      viewpoint.selected ? std::vector{viewpoint.selected->row, viewpoint.selected->column} : std::vector<int>();
  file.list("select", cell);
  if (!cell.empty() && cell.size() != 2) file.refuse("select", "must be [row, column]");
  if (!cell.empty()) viewpoint.selected = Cell{cell[0], cell[1]};
  optional_choice(file, "action", viewpoint.action, names_in(action_names.entries));
  file.choice("backup_shown", viewpoint.tense, usual.tense, {"last", "next"});
  file.choice("detail", viewpoint.detail, usual.detail, names_in(detail_names));
  file.number("active_lane", viewpoint.lane, usual.lane, 0, most_lanes - 1);
  file.field("vary", viewpoint.sliders[0]);
  file.field("against", viewpoint.sliders[1]);
  file.field("relative", viewpoint.relative);
  file.choice("colour_by", viewpoint.colouring, usual.colouring, names_in(phase_colouring_names));
  file.choice("rollouts", viewpoint.rollout_tab, usual.rollout_tab, names_in(rollout_tab_names));
  file.number("rollout_count", viewpoint.rollout_count, usual.rollout_count, 1, most_rollouts);
  file.number("zoom", viewpoint.camera.zoom, 1.0, 1, max_side * 100);
  file.number("centre_x", viewpoint.camera.centre.x, 0.5, -huge, huge);
  file.number("centre_y", viewpoint.camera.centre.y, 0.5, -huge, huge);
}

void describe_scene(auto& file, Scene& scene) {
  file.field("caption", scene.caption);
  file.list("equations", scene.equations);
  describe_position(file, scene);
  describe_viewpoint(file, scene.viewpoint);
  file.list("sliders", scene.sliders);
  file.field("timeline", scene.shows_timeline);
  file.field("show_detail", scene.shows_detail);
}

Scene read_scene(Reader& file, std::string_view name) {
  Scene scene;
  std::string world_text;
  std::optional<std::size_t> preset;
  optional_choice(file, "preset", preset, names_in(presets()));
  file.field("world", world_text);
  if (preset.has_value() != world_text.empty()) file.refuse("preset", "or world must be given, and not both");
  if (preset) scene.preset = presets()[*preset].name;
  const World base =
      preset ? presets()[*preset].world() : parse_world(world_text, fmt::format("{}, a scene's world", name));
  Study& study = scene.study = {base};
  describe_parameters(file, study.world, base);
  describe_lane(file, study.lanes.front(), base);
  describe_scene(file, scene);
  if (scene.viewpoint.selected && !base.map.contains(*scene.viewpoint.selected))
    file.refuse("select", "is outside the map");

  for (Reader& lane : file.tables("lane")) {
    if (study.lanes.size() == most_lanes)
      file.refuse("lane", fmt::format("may come {} times in a scene", most_lanes - 1));
    describe_lane(lane, study.lanes.emplace_back(), base);
    World own = study.world;
    describe_parameters(lane, own, study.world);
    for (const NamedParameter& entry : parameters_of(own))
      study.set(study.lanes.size() - 1, entry.parameter, entry.parameter.get(own));
    lane.finish();
  }
  file.finish();
  return scene;
}

void write_scene(Writer& file, Scene scene) {
  Study& study = scene.study;
  const Preset* preset = find_preset(scene.preset);
  // A preset that has been edited may no longer have the kinds of cell that its sliders name.
  if (preset && preset->world().kinds.size() != study.world.kinds.size()) preset = nullptr;
  World base = preset ? preset->world() : study.world;
  World tuned = base;
  for (const NamedParameter& entry : parameters_of(base))
    if (entry.parameter.get(tuned) != entry.parameter.get(study.world))
      entry.parameter.set(tuned, entry.parameter.get(study.world));
  file.text += "\n" + scene.comments + "[[scene]]\n";
  if (preset && tuned == study.world)
    file.field("preset", scene.preset);
  else
    file.field("world", format_world(base = study.world));
  describe_parameters(file, study.world, base);
  describe_lane(file, study.lanes.front(), base);
  describe_scene(file, scene);
  for (std::size_t lane = 1; lane < study.lanes.size(); ++lane) {
    file.text += "\n[[scene.lane]]\n";
    describe_lane(file, study.lanes[lane], base);
    World own = study.sliders_of(lane);
    describe_parameters(file, own, study.world);
  }
}

/// A comment goes with the scene that it stands in, or directly above. `starts` are the lines of the headers.
void take_comments(Lesson& lesson, std::vector<std::size_t> starts, std::string_view text) {
  const std::map<std::size_t, std::string_view> comments = toml_comments(text);
  std::set<std::size_t> whole_lines;
  for (std::size_t line = 1; !text.empty(); ++line)
    if (trimmed(take_line(text)).starts_with('#') && comments.contains(line)) whole_lines.insert(line);
  for (std::size_t& start : starts)
    while (whole_lines.contains(start - 1)) --start;
  for (const auto& [line, comment] : comments) {
    const auto begun = std::ranges::upper_bound(starts, line) - starts.begin();
    (begun == 0 ? lesson.comments : lesson.scenes[begun - 1].comments).append(comment) += '\n';
  }
}

}  // namespace

Lesson parse_lesson(std::string_view text, std::string_view name) {
  toml::table table;
  try {
    table = toml::parse(text);
  } catch (const toml::parse_error& error) {
    fail({name, error.source().begin.line, error.source().begin.column}, error.description());
  }
  Reader file(table, name);
  int format = lesson_format;
  file.number("format", format, 0, 1, 1e9);
  if (format > lesson_format)
    file.refuse("format", fmt::format("{} is from a newer Gridsweep; this one reads format {}", format, lesson_format));
  Lesson lesson;
  file.field("title", lesson.title);
  std::vector<std::size_t> starts;
  for (Reader& scene : file.tables("scene")) {
    lesson.scenes.push_back(read_scene(scene, name));
    starts.push_back(scene.first_line());
  }
  file.finish();
  if (lesson.scenes.empty()) fail({name}, "a lesson needs at least one [[scene]]");
  take_comments(lesson, std::move(starts), text);
  return lesson;
}

std::string format_lesson(const Lesson& lesson) {
  Writer file{fmt::format("{}format = {}\n", lesson.comments, lesson_format)};
  file.field("title", lesson.title);
  for (const Scene& scene : lesson.scenes) write_scene(file, scene);
  return file.text;
}

}  // namespace gridsweep
