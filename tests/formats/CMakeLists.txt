find_package(PNG 1.6 REQUIRED)

inkmine_test(formats inkmine::formats PNG::PNG)
