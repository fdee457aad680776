#include "app/document/import_preview.hpp"

#include "core/io/text_file.hpp"

namespace gridsweep {

ImportPreview ImportPreview::tried() const {
  ImportPreview next{text, name, origin};
  try {
    next.imported = import_world(*text, name, origin.answers);
    next.sketch = sketch_shades(next.imported->world);
    next.origin.take_from(*next.imported);
  } catch (const Ambiguity& ambiguity) {
    next.question = ambiguity.question;
  } catch (const InputError& error) {
    next.question = question;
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

}  // namespace gridsweep
