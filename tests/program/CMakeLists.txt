inkmine_test(program inkmine::platform $<$<NOT:$<BOOL:${WIN32}>>:util>)
