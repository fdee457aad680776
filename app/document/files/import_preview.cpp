#include "app/document/files/import_preview.hpp"

#include "core/io/text_file.hpp"
#include "core/io/value_table.hpp"

namespace gridsweep {

ImportPreview ImportPreview::tried() const {
  ImportPreview next{text, name, origin, is_table};
  try {
    next.imported = import_world(*text, name, origin.answers);
    next.sketch = sketch_shades(next.imported->world);
    next.legend = next.imported->legend;
    next.origin.take_from(*next.imported);
  } catch (const Ambiguity& ambiguity) {
    next.question = ambiguity.question;
    next.legend = ambiguity.question.legend;
  } catch (const InputError& error) {
    next.question = question;
    next.legend = legend;
    next.problem = error.what();
  }
  return next;
}

ImportPreview ImportPreview::of_file(Origin origin) {
  // Stamped first, so that a change during the reading is noticed afterwards.
  origin.stamp = stamp_of(origin.file);
  return ImportPreview{std::make_shared<const std::string>(read_text_file(origin.file)), file_name(origin.file), origin}
      .tried();
}

ImportPreview ImportPreview::of_pasted(std::string text, const World& open_world) {
  ImportPreview preview = ImportPreview{std::make_shared<const std::string>(std::move(text)), "Pasted text"}.tried();
  if (preview.imported && preview.imported->is_world_file) return preview;
  try {
    parse_value_table(*preview.text, Model(open_world), preview.name);
  } catch (const InputError&) {
    return preview;
  }
  preview.is_table = true;
  return preview;
}

std::string ImportPreview::legend_with(const LegendEntry& entry) const {
  const auto said = origin.answers.find(legend_flag);
  return (said == origin.answers.end() ? "" : said->second + ',') + format_legend({entry});
}

}  // namespace gridsweep
