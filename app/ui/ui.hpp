// One frame of the interface. Panels draw with `pen` and sense the mouse with `touch`; ImGui stays behind this class.
#pragma once

#include <any>
#include <functional>
#include <limits>
#include <typeindex>

#include "app/document/state/workspace.hpp"
#include "app/ui/keyboard.hpp"
#include "app/ui/screen_painter.hpp"

namespace gridsweep {

/// What the mouse is doing with one box.
struct Touch {
  bool hovered = false;
  /// The left button went down on it in this frame; is down; came up; came up on it.
  bool pressed = false;
  bool held = false;
  bool released = false;
  bool clicked = false;
  /// The mouse has moved since the press by more than a hand shakes.
  bool dragged = false;
  bool double_clicked = false;
  bool right_clicked = false;
  /// The right or the middle button is down on it.
  bool panning = false;
  Point mouse;
  Point motion;
  double wheel = 0;
  bool shift = false;
};

/// What a text field holds, which says when it hands over what is typed.
enum class FieldKind : std::uint8_t {
  /// Half of one of these means nothing, so it waits until the field is left, and Escape drops it.
  number,
  code,
  /// Prose is work: it is also handed over while it is being typed, and Escape keeps it.
  line,
  paragraph
};

/// The text field that has the keyboard.
struct Typing {
  /// Empty if there is none.
  std::string field;
  std::string text;
  /// Empty until the field has been drawn, which is when it takes its text.
  std::optional<std::string> handed_over;
  /// ∞ if no prose is waiting.
  double hand_over_at = std::numeric_limits<double>::infinity();
  int frames_drawn = 0;
  bool has_focus = false;
  bool must_end = false;

  /// ImGui takes a few frames to give a field the keyboard.
  bool awaits_focus() const { return !field.empty() && !has_focus && frames_drawn < 6; }
};

/// What the interface remembers from frame to frame.
struct UiMemory {
  std::string hovered;
  double hovered_since = 0;
  Typing typing;
  Keyboard keyboard;
  std::map<std::type_index, std::any> panels;
};

class Ui {
 public:
  Ui(Workspace& program, const ScreenPainter& painter, UiMemory& memory, double unit_size, Transcript* transcript);
  Ui(const Ui&) = delete;
  /// Paints what is left, and the tooltip.
  ~Ui();

  /// `name` sets it apart from other controls, and `help` is its tooltip. The tests refuse an empty one.
  Touch touch(std::string_view name, const Box& box, std::string_view help);
  /// The same for a picture, which a tooltip would only cover.
  Touch touch_picture(std::string_view name, const Box& box);
  /// Names a box in the transcript.
  void note(std::string_view name, const Box& box);
  /// Where the mouse is, if nothing covers the current panel there.
  std::optional<Point> mouse() const;

  /// A field that shows `text`. Returns what was typed, when `kind` says so and before a key that saves.
  std::optional<std::string> text_field(std::string_view name, const Box& box, const std::string& text,
                                        std::string_view help, FieldKind kind);
  /// Gives the keyboard to the field of that name, as a click would.
  void start_typing(std::string_view name);
  /// Whether a field had the keyboard when the frame began.
  bool was_typing() const { return was_typing_; }
  bool is_typing_in(std::string_view name) const { return memory_.typing.field == name; }
  /// Whether a key such as "Enter" was pressed, also in a field.
  bool ends_typing(std::string_view key) const;

  /// `contents` takes what it needs off the top of a space as high as `box`. What does not fit scrolls.
  void scroll(std::string_view name, const Box& box, const std::function<void(Box&)>& contents);

  void open_popup(std::string_view name);
  void close_popup();
  /// While it is open, `contents` fills a box of this size next to `anchor`.
  void popup(std::string_view name, const Box& anchor, Point size, const std::function<void(Box)>& contents);
  /// A card in the middle of the window that blocks all else, in every frame that calls this.
  void dialog(std::string_view name, Point size, const std::function<void(Box)>& contents);
  /// Draws over everything.
  void overlay(const std::function<void()>& contents);

  /// Whether a key such as "Ctrl+Z" was pressed. None counts while a menu is open, and few while typing.
  bool is_pressed(std::string_view key) const;
  /// Whether one of `presses` counts.
  bool takes(const KeyPress& press) const;
  bool has_popup() const;

  /// The height that rows of controls would take. While it asks, they only take their space.
  double height_of(const std::function<void(Box&)>& rows);
  bool is_measuring() const { return is_measuring_; }

  /// A panel's own state, one per type.
  template <class T>
  T& remember() {
    std::any& slot = memory_.panels[typeid(T)];
    return slot.has_value() ? std::any_cast<T&>(slot) : slot.emplace<T>();
  }

  /// When another frame is needed without any input, as for a tooltip; ∞ if never.
  double seconds_until_due() const;

  Workspace& workspace;
  const Theme& theme;
  const double unit;
  Box window;
  Figure pen;
  const std::vector<KeyPress> presses;
  /// If set, the only rows of the sliders' card to show.
  const std::vector<std::string>* slider_filter = nullptr;

 private:
  /// These work in a field too. The typing goes on after the first kind; the second is what a presenter's remote sends.
  static constexpr std::array<std::string_view, 3> saving_keys = {"Ctrl+S", "Ctrl+Shift+S", "Ctrl+Q"};
  static constexpr std::array<std::string_view, 3> leaving_keys = {"PageDown", "PageUp", "F5"};

  struct Field {
    std::string name;
    /// Tab goes by rows. The fields of a list that scrolls all count as being at its corner.
    Point at;
  };

  /// 1 for Tab, −1 for Shift+Tab, and otherwise 0.
  int tab_direction() const;
  void follow_tab();
  void flush();
  void draw_tooltip();
  void draw_resting_field(const Box& box, const std::string& text, FieldKind kind, bool is_hovered);
  /// Runs ImGui's own field, and returns whether the user has left it.
  bool edit_text(const Box& box, FieldKind kind);

  const ScreenPainter& painter_;
  UiMemory& memory_;
  Transcript* transcript_;
  std::string hovered_;
  std::string tooltip_;
  Box tooltip_anchor_;
  /// Those of the top dialog, or else of the whole window.
  std::vector<Field> fields_;
  bool has_dialog_ = false;
  bool is_measuring_ = false;
  bool saw_typing_ = false;
  bool was_typing_;
  bool had_popup_;
};

}  // namespace gridsweep
