zedcade_subfolders()
