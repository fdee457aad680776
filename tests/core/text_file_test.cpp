#include "core/io/text_file.hpp"

#include <csignal>

#include <gmock/gmock.h>

#include "core/io/npy.hpp"
#include "core/io/number.hpp"
#include "tests/support/files.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace gridsweep::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using namespace std::string_literals;

TEST(Number, ReadsWhatPeopleType) {
  for (const char* text : {"-0.5", "−0.5", "–.5", " -0,5 ", "-1/2", "- 1 / 2", "-5e-1", "-50%"})
    EXPECT_EQ(parse_number(text), -0.5) << text;
  EXPECT_EQ(parse_number("+1"), 1);
  EXPECT_EQ(parse_number("2/3"), 2.0 / 3);
  for (const char* text : {"", "-", "nan", "inf", "1e999", "1/0", "1/2/3", "1 2", "0x10", "1,2,3", "+-1", "1a"})
    EXPECT_EQ(parse_number(text), std::nullopt) << text;
}

TEST(Number, ReadsGroupedThousandsOnlyWhenAsked) {
  EXPECT_EQ(parse_number("1,500"), 1.5);
  for (const char* text : {"1,500", "1.500", "1\u202F500", "1,500.0", "1.500,0"})
    EXPECT_EQ(parse_grouped_number(text), 1500) << text;
  for (const char* text : {"1500", "0,500", "1,50", "1,5000"})
    EXPECT_EQ(parse_grouped_number(text), std::nullopt) << text;
}

TEST(Npy, HasAnAlignedHeaderAndThenTheDoubles) {
  const std::string bytes = format_npy(std::vector{1.0, 2.0}, {2});
  EXPECT_EQ(bytes.substr(0, 10), "\x93NUMPY\x01\x00\x76\x00"s);
  EXPECT_THAT(bytes, HasSubstr("{'descr': '<f8', 'fortran_order': False, 'shape': (2,), }"));
  EXPECT_EQ(bytes.substr(127), "\n\0\0\0\0\0\0\xF0\x3F\0\0\0\0\0\0\0\x40"s);
}

TEST(TextFile, ReadsUnicodeWithAByteOrderMark) {
  for (const std::string& bytes : {"é−"s, "\xEF\xBB\xBFé−"s, "\xFF\xFE\xE9\0\x12\x22"s, "\xFE\xFF\0\xE9\x22\x12"s})
    EXPECT_EQ(decode_text(bytes, "f"), "é−");
}

TEST(TextFile, ReadsCharactersBeyondSixteenBitsInEveryEncoding) {
  for (const std::string& bytes : {"😀\n"s, "\xFF\xFE\x3D\xD8\0\xDE\n\0"s, "\xFE\xFF\xD8\x3D\xDE\0\0\n"s,
                                   "\xFF\xFE\0\0\0\xF6\x01\0\n\0\0\0"s, "\0\0\xFE\xFF\0\x01\xF6\0\0\0\0\n"s})
    EXPECT_EQ(decode_text(bytes, "f"), "😀\n");
}

TEST(TextFile, NamesTheLineOfABrokenCharacter) {
  // Cut short, overlong, surrogates out of place, half a unit, and beyond the last code point.
  for (const std::string& bytes : {"\n\xE2\x88"s, "\n\xC0\xAF"s, "\n\xED\xA0\x80"s, "\xFF\xFE\n\0\x3D\xD8"s,
                                   "\xFF\xFE\n\0\x3D\xD8x\0"s, "\xFF\xFE\n\0\0\xDE"s, "\xFF\xFE\n\0x"s,
                                   "\xFF\xFE\0\0\n\0\0\0\0\0\x11\0"s, "\xFF\xFE\0\0\n\0\0\0\xFF\xFF\xFF\xFF"s})
    EXPECT_THAT(input_error_of([&] { decode_text(bytes, "f"); }), HasSubstr("f, line 2: this is not UTF-8"));
}

TEST(TextFile, RepairsOnlyWhatIsBroken) {
  EXPECT_EQ(repaired_utf8("caf\xE9 γ😀\xFF"), "caf\uFFFD γ😀\uFFFD");
}

TEST(TextFile, NamesWhatCannotBeRead) {
  const ScratchFolder folder;
  EXPECT_THAT(input_error_of([] { decode_text("a\nb\xE9 c", "f"); }), HasSubstr("f, line 2: this is not UTF-8"));
  EXPECT_THAT(input_error_of([] { decode_text("PK\3\4\0\0"s, "f"); }), HasSubstr("not UTF-8"));
  EXPECT_THAT(input_error_of([&] { read_text_file(folder.path() / "gone"); }), HasSubstr("gone: cannot be read"));
  EXPECT_THAT(input_error_of([&] { read_text_file(folder.path()); }), HasSubstr("cannot be read"));
}

TEST(TextFile, ReplacesAFileAndLeavesNothingElse) {
  const ScratchFolder folder;
  write_file(folder.path() / "a", "a long first text");
  write_file(folder.path() / "a", "second");
  EXPECT_EQ(folder.read("a"), "second");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
  EXPECT_THAT(input_error_of([&] { write_file(folder.path() / "no" / "a", ""); }), HasSubstr("cannot be written"));
}

TEST(TextFile, RespectsAReadOnlyFile) {
  const ScratchFolder folder;
  folder.write("a", "old");
  fs::permissions(folder.path() / "a", fs::perms::owner_read);
  EXPECT_THAT(input_error_of([&] { write_file(folder.path() / "a", "new"); }), HasSubstr("cannot be written"));
  EXPECT_EQ(folder.read("a"), "old");
}

#ifndef _WIN32
TEST(TextFile, FollowsLinksAndKeepsPermissions) {
  const ScratchFolder folder;
  fs::create_symlink("real", folder.path() / "link");
  write_file(folder.path() / "link", "old");
  fs::permissions(folder.path() / "real", fs::perms{0640});
  write_file(folder.path() / "link", "new");
  EXPECT_TRUE(fs::is_symlink(folder.path() / "link"));
  EXPECT_EQ(folder.read("real"), "new");
  EXPECT_EQ(fs::status(folder.path() / "real").permissions(), fs::perms{0640});
}

TEST(TextFile, AFullDiskLeavesTheOldFile) {
  const ScratchFolder folder;
  folder.write("a", "old");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{100, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const std::string error = input_error_of([&] { write_file(folder.path() / "a", std::string(1000, 'x')); });
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_THAT(error, HasSubstr("cannot be written"));
  EXPECT_EQ(folder.read("a"), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(TextFile, WritesToStandardOutput) {
  ::testing::internal::CaptureStdout();
  write_file("/dev/stdout", "text");
  EXPECT_EQ(::testing::internal::GetCapturedStdout(), "text");
}
#endif

}  // namespace
}  // namespace gridsweep::testing
