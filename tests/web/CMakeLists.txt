# `./run test-web` runs these tests, since they need Emscripten and Chromium.
inkmine_lint_only(web_tests programs/trace.cpp programs/counter.cpp)
