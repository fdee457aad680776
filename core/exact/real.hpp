// A number with about 31 digits and practically no limit on its size, the same on every platform.
//
// The digits let a residual show the error of a double. The size is for policies that take 10⁴⁰⁰ steps to end.
// The arithmetic is that of Dekker (1971), and needs a compiler that does not fuse or reorder operations.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <utility>
#include <vector>

namespace gridsweep::exact {

/// (high + low) × 2^(512 × scale), where `low` is what rounding left out of `high`. ±∞ and NaN behave as in a double.
class Real {
 public:
  Real(double value = 0) : Real(value, 0, 0) {}

  /// ±∞ if it is too large.
  explicit operator double() const { return scale_ == 0 ? high_ : std::ldexp(high_, 512 * std::clamp(scale_, -3, 3)); }

  Real operator-() const {
    Real negated = *this;
    negated.high_ = -high_;
    negated.low_ = -low_;
    return negated;
  }

  /// Right to 31 digits of the larger term.
  friend Real operator+(Real a, Real b) {
    if (a.scale_ != b.scale_) {
      if (a.high_ == 0 || !isfinite(b)) return b;
      if (b.high_ == 0 || !isfinite(a)) return a;
      if (a.scale_ < b.scale_) std::swap(a, b);
      if (a.scale_ - b.scale_ > 1) return a;
      b.high_ /= step;
      b.low_ /= step;
    }
    const auto [sum, error] = two_sum(a.high_, b.high_);
    return normalised(sum, error + (a.low_ + b.low_), a.scale_);
  }

  friend Real operator-(const Real& a, const Real& b) { return a + -b; }

  friend Real operator*(const Real& a, const Real& b) {
    const auto [product, error] = two_product(a.high_, b.high_);
    return normalised(product, error + (a.high_ * b.low_ + a.low_ * b.high_), a.scale_ + b.scale_);
  }

  friend Real operator/(const Real& a, const Real& b) {
    const double quotient = a.high_ / b.high_;
    const auto [product, error] = two_product(quotient, b.high_);
    const double remainder = (a.high_ - product - error) + (a.low_ - quotient * b.low_);
    return normalised(quotient, remainder / b.high_, a.scale_ - b.scale_);
  }

  Real& operator+=(const Real& other) { return *this = *this + other; }
  Real& operator/=(const Real& other) { return *this = *this / other; }

  friend std::partial_ordering operator<=>(const Real& a, const Real& b) {
    if (a.scale_ != b.scale_) return (a - b).high_ <=> 0.0;
    return a.high_ == b.high_ ? a.low_ <=> b.low_ : a.high_ <=> b.high_;
  }
  friend bool operator==(const Real& a, const Real& b) { return std::is_eq(a <=> b); }

  friend Real abs(const Real& a) { return a.high_ < 0 ? -a : a; }
  friend bool isfinite(const Real& a) { return std::isfinite(a.high_); }
  friend bool isnan(const Real& a) { return std::isnan(a.high_); }

 private:
  static constexpr double step = 0x1p512;
  /// `high` is kept between the inverse of this and this, so that no product overflows or underflows.
  static constexpr double limit = 0x1p256;

  Real(double high, double low, int scale) : high_(high), low_(low), scale_(scale) {
    if (std::abs(high) < limit && std::abs(high) >= 1 / limit) return;
    if (high == 0 || !std::isfinite(high)) {
      scale_ = 0;
      return;
    }
    for (; std::abs(high_) >= limit; ++scale_) {
      high_ /= step;
      low_ /= step;
    }
    for (; std::abs(high_) < 1 / limit; --scale_) {
      high_ *= step;
      low_ *= step;
    }
  }

  /// The correction is NaN where ±∞ took part, and then means nothing.
  static Real normalised(double estimate, double correction, int scale) {
    if (std::isnan(correction)) return estimate;
    const auto [high, low] = two_sum(estimate, correction);
    return {high, low, scale};
  }

  /// The rounded result, and exactly what rounding left out.
  struct Rounded {
    double result;
    double error;
  };

  static Rounded two_sum(double a, double b) {
    const double sum = a + b;
    const double from_b = sum - a;
    return {sum, (a - (sum - from_b)) + (b - from_b)};
  }

  static Rounded two_product(double a, double b) {
    const auto [a_high, a_low] = to_26_bits(a);
    const auto [b_high, b_low] = to_26_bits(b);
    const double product = a * b;
    return {product, a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low};
  }

  static Rounded to_26_bits(double a) {
    const double shifted = (0x1p27 + 1) * a;
    const double high = shifted - (shifted - a);
    return {high, a - high};
  }

  double high_;
  double low_;
  int scale_;
};

using Reals = std::vector<Real>;

}  // namespace gridsweep::exact
