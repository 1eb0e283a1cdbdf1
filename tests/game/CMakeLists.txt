inkmine_test(game inkmine::game inkmine::samples)
inkmine_precompile(test-game tests/support/catch.hpp tests/support/play.hpp)
